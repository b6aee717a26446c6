/* A game's history: the numbered changes of its board. server/game/moves.h makes them. */
#ifndef DB_CHANGES_H
#define DB_CHANGES_H

#include "db/games.h"

/* The values are stored. */
enum change_kind { CHANGE_MOVE, CHANGE_UNDO, CHANGE_REDO, CHANGE_RESTART, CHANGE_SOLUTION };

/* What a change did to one link. Since bits is the XOR of the counts before and after, the same
 * flip also takes the change back. */
struct flip {
    uint16_t link;
    uint8_t bits;
};

struct change {
    int seq;
    enum change_kind kind;
    struct digest request; /* of the moves that were asked for; zero for the other kinds */
    int below;             /* the seq of the change under it on the undo or redo stack, or 0 */
    int64_t made_at;
    int flip_count;
    struct flip flips[HASHI_MAX_LINKS];
};

void changes_add(struct db_tx *tx, const struct game *game, const struct change *change);
bool changes_get(struct db_tx *tx, const struct game *game, int seq, struct change *change);
void changes_clear(struct db_tx *tx, const struct game *game);

/* Oldest first. */
struct sql_rows *changes_list(struct db_tx *tx, const struct game *game);
bool changes_next(struct sql_rows *rows, const struct game *game, struct change *change);

void change_apply(const struct change *change, uint8_t *board);

#endif
