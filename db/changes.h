/* The numbered changes of a game's board, from which come undo, redo and the knowledge that a
 * request is a retry. */
#ifndef DB_CHANGES_H
#define DB_CHANGES_H

#include "db/games.h"

/* Of a game's history_size, to which a change adds the number of links that it alters, or 1. */
enum { MAX_HISTORY_SIZE = 20000 };

/* Stored. */
enum change_kind { CHANGE_MOVE, CHANGE_UNDO, CHANGE_REDO, CHANGE_RESTART, CHANGE_SOLUTION };

struct change {
    enum change_kind kind;
    struct digest request; /* of what was asked for; zero if the kind says it all */
};

/* Whether this very change is the one that produced seq. */
bool changes_include(struct db_tx *tx, const struct game *game, int64_t seq,
                     const struct change *change);

/* Makes a change, in the database and in game. A move, a restart or a solution leads to board; an
 * undo or a redo ignores it. */
void changes_make(struct db_tx *tx, struct game *game, const hashi_puzzle *puzzle,
                  const struct change *change, const uint8_t *board);

void changes_clear(struct db_tx *tx, const struct game *game);

/* One change, as the game is played again from the start. Begin with a zeroed struct. */
struct past_change {
    int seq;
    enum change_kind kind;
    int64_t made_at;
    uint8_t board[HASHI_MAX_LINKS]; /* after it */
    int altered_count;
    int16_t altered[HASHI_MAX_LINKS];
};

struct sql_rows *changes_list(struct db_tx *tx, const struct game *game);
bool changes_next(struct sql_rows *rows, const struct game *game, struct past_change *change);

#endif
