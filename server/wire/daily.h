/* Dailies as JSON. */
#ifndef SERVER_WIRE_DAILY_H
#define SERVER_WIRE_DAILY_H

#include "db/dailies.h"
#include "db/puzzles.h"
#include "server/wire/values.h"

/* next_at is when the following date begins. A sealed daily comes without its islands, and without
 * its techniques, which would be a hint. */
json_t *wire_daily(const struct stored_puzzle *puzzle, const struct daily_credits *credits,
                   int64_t next_at, bool is_sealed);

/* An array, in rising order. */
json_t *wire_sizes(size_set sizes);

#endif
