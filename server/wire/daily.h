/* Dailies as JSON. */
#ifndef SERVER_WIRE_DAILY_H
#define SERVER_WIRE_DAILY_H

#include "db/puzzles.h"
#include "server/wire/values.h"

/* next_at is when the following date begins. A sealed daily comes without its islands. */
json_t *wire_daily(const struct stored_puzzle *puzzle, int64_t next_at, bool is_sealed);

#endif
