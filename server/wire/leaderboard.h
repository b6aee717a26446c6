/* Pages of leaderboards as JSON. */
#ifndef SERVER_WIRE_LEADERBOARD_H
#define SERVER_WIRE_LEADERBOARD_H

#include "db/pages.h"
#include "server/wire/values.h"

/* {"total", "entries"}. The entries of standings also show the number of solves. */
json_t *wire_page(const struct page *page, bool shows_solves);

#endif
