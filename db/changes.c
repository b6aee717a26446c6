/* The column delta holds a change's flips. Each takes two bytes, the high one first, with the link
 * above the two flipped bits. */
#include "db/changes.h"

#include "db/sql/sql.h"

enum { FLIP_BITS = 2, FLIP_MASK = (1 << FLIP_BITS) - 1, BYTES_PER_FLIP = 2 };

#define SELECT_CHANGES "SELECT seq, kind, request, below, made_at, delta FROM changes "

void changes_add(struct db_tx *tx, const struct game *game, const struct change *change)
{
    uint8_t delta[BYTES_PER_FLIP * HASHI_MAX_LINKS];
    size_t size = 0;
    for (int i = 0; i < change->flip_count; i++) {
        int packed = change->flips[i].link << FLIP_BITS | change->flips[i].bits;
        delta[size++] = (uint8_t)(packed >> 8);
        delta[size++] = (uint8_t)packed;
    }
    sql_run(tx,
            "INSERT INTO changes (game, seq, kind, request, delta, below, made_at)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7)",
            sql_int(game->id), sql_int(change->seq), sql_int(change->kind),
            sql_blob(&change->request, sizeof change->request), sql_blob(delta, size),
            sql_int(change->below), sql_int(change->made_at));
}

bool changes_next(struct sql_rows *rows, const struct game *game, struct change *change)
{
    if (!sql_next(rows))
        return false;
    change->seq = (int)sql_take_int(rows);
    change->kind = (enum change_kind)sql_take_int(rows);
    sql_copy_blob(rows, &change->request, sizeof change->request);
    change->below = (int)sql_take_int(rows);
    change->made_at = sql_take_int(rows);
    uint8_t delta[BYTES_PER_FLIP * HASHI_MAX_LINKS];
    size_t size = sql_copy_blob(rows, delta, sizeof delta);
    change->flip_count = 0;
    for (size_t at = 0; at + BYTES_PER_FLIP <= size; at += BYTES_PER_FLIP) {
        int packed = delta[at] << 8 | delta[at + 1];
        struct flip flip = {(uint16_t)(packed >> FLIP_BITS), packed & FLIP_MASK};
        if (flip.link < game->link_count)
            change->flips[change->flip_count++] = flip;
    }
    return true;
}

bool changes_get(struct db_tx *tx, const struct game *game, int seq, struct change *change)
{
    return changes_next(sql_select(tx, SELECT_CHANGES "WHERE game = $1 AND seq = $2",
                                   sql_int(game->id), sql_int(seq)),
                        game, change);
}

struct sql_rows *changes_list(struct db_tx *tx, const struct game *game)
{
    return sql_select(tx, SELECT_CHANGES "WHERE game = $1 ORDER BY seq", sql_int(game->id));
}

void changes_clear(struct db_tx *tx, const struct game *game)
{
    sql_run(tx, "DELETE FROM changes WHERE game = $1", sql_int(game->id));
}

void change_apply(const struct change *change, uint8_t *board)
{
    for (int i = 0; i < change->flip_count; i++)
        board[change->flips[i].link] ^= change->flips[i].bits;
}
