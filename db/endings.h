/* The ways in which a game ends, each with all that follows for boards and races. */
#ifndef DB_ENDINGS_H
#define DB_ENDINGS_H

#include "db/games.h"

void endings_solve(struct db_tx *tx, struct game *game, struct result result);
void endings_abandon(struct db_tx *tx, struct game *game);

/* Abandons one game that has been idle for MAX_IDLE_DAYS; false if there is none. It keeps its row,
 * since that it was started is never forgotten, but loses its moves. */
bool endings_abandon_idle(struct db_tx *tx);

#endif
