/* What the leaderboards and the export need of leagues. */
#ifndef SERVER_ROUTES_LEAGUES_H
#define SERVER_ROUTES_LEAGUES_H

#include "db/leagues.h"
#include "server/api/call.h"

/* The ID of a league that the player is in. Any other is a 404, whether or not it exists. */
bool find_own_league(struct call *call, const char *public_id, int64_t *id);

/* The array of the calling player's leagues. */
json_t *own_leagues_json(struct call *call);
json_t *league_json(struct call *call, const struct league *league); /* as the caller sees it */

#endif
