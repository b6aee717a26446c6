/* What the routes about games share. */
#ifndef SERVER_ROUTES_GAMES_H
#define SERVER_ROUTES_GAMES_H

#include "db/games.h"
#include "server/api/call.h"

/* The game of the path, whose puzzle the call then holds. Another player's is a 404. Call it once
 * in a step, and before writing anything, since the step may be run again; see hold_puzzle_of. */
bool find_own_game(struct call *call, struct game *game);

/* Each ends a step with a reply that carries the game as it is now: a 200, or a 409. The reply
 * grows with the board, so it is built in a later step, off the writer. */
bool reply_game(struct call *call, const struct game *game);
bool refuse_finished_game(struct call *call, const struct game *game);
bool refuse_seq(struct call *call, const struct game *game);

/* The lane for building a reply that grows with the puzzle which the call holds. */
enum lane lane_for_reply(const struct call *call);

/* For a step that reads. They give the game; the game with its clues; each change with its time
 * and the links that it altered; and the hints taken. All need the call to hold the game's puzzle.
 */
json_t *game_json(struct call *call, const struct game *game);
json_t *game_and_puzzle_json(struct call *call, const struct game *game);
json_t *history_json(struct call *call, const struct game *game);
json_t *hints_json(struct call *call, const struct game *game);

/* A page of a player's games, as the query asks. */
bool reply_games_of(struct call *call, int64_t player);

#endif
