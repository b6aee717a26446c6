/* What the routes about games share. */
#ifndef SERVER_ROUTES_GAMES_H
#define SERVER_ROUTES_GAMES_H

#include "db/games.h"
#include "server/api/call.h"

/* The game of the path, whose puzzle the call then holds. Another player's is a 404. */
bool find_own_game(struct call *call, struct game *game);

/* The game as JSON, for the call's puzzle and language; the second has the clues as well. */
json_t *game_json(struct call *call, const struct game *game);
json_t *game_and_puzzle_json(struct call *call, const struct game *game);

/* Each change of the game with its time, and the links that it altered. */
json_t *history_json(struct call *call, const struct game *game);

/* A 409 that carries the game. */
bool refuse_finished_game(struct call *call, const struct game *game);

/* A page of a player's games, as the query asks. */
bool reply_games_of(struct call *call, int64_t player);

#endif
