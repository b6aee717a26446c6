/* Games and stored puzzles as JSON. */
#ifndef SERVER_WIRE_GAME_H
#define SERVER_WIRE_GAME_H

#include "db/games.h"
#include "engine/hashi.h"
#include "server/wire/values.h"

/* By enum game_status; ends in NULL. */
extern const char *const game_status_names[];

/* The clues, and never the solution. */
json_t *wire_stored_puzzle(const struct stored_puzzle *stored);

/* A game in a list: what it is and how it went, without its board. */
json_t *wire_game_summary(const struct game *game, int64_t now);

/* The summary, the board with its faults, and the rank as it now stands. */
json_t *wire_game(struct db_tx *tx, const struct game *game, const hashi_puzzle *puzzle,
                  hashi_language language);

/* Each change with its time, and the links that it altered. */
json_t *wire_moves(struct db_tx *tx, const struct game *game, const hashi_puzzle *puzzle);

#endif
