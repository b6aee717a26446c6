/* A game's history: the numbered changes of its board. server/game/moves.h makes them.
 *
 * The changes are packed into blocks. The block that is being filled is part of the game's own row,
 * so most moves write only that row, and a short game has no other. Full blocks have a table.
 */
#ifndef DB_CHANGES_H
#define DB_CHANGES_H

#include "db/games.h"
#include "db/packing.h"

/* Appends the game's next change. It is stored once the caller has called games_save_board. */
void changes_add(struct db_tx *tx, struct game *game, const struct change *change);

bool changes_get(struct db_tx *tx, const struct game *game, int seq, struct change *change);
void changes_clear(struct db_tx *tx, const struct game *game);

struct change_list {
    const struct game *game;
    struct sql_rows *full_blocks; /* NULL once the open block is being read */
    struct unpacker block;
};

/* Oldest first. The game must outlive the list. */
struct change_list changes_list(struct db_tx *tx, const struct game *game);
bool changes_next(struct change_list *list, struct change *change);

/* Reads every history, and returns how many lack a change. */
int64_t changes_count_errors(struct db_tx *tx);

#endif
