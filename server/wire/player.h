/* Players, their tokens and their leagues as JSON. */
#ifndef SERVER_WIRE_PLAYER_H
#define SERVER_WIRE_PLAYER_H

#include "db/leagues.h"
#include "db/tokens.h"
#include "server/wire/values.h"

json_t *wire_nameplate(const struct nameplate *plate);

/* What a player sees of themselves, with streaks and statistics. */
json_t *wire_profile(struct db_tx *tx, const struct player *player, int today);

/* What the admin sees. */
json_t *wire_account(const struct player *player);

/* current is the ID of the token in use. */
json_t *wire_tokens(struct db_tx *tx, int64_t player, const char *current);

json_t *wire_league(const struct league *league);
json_t *wire_leagues_of(struct db_tx *tx, int64_t player);

#endif
