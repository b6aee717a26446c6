/* Each change is stored as a delta: for every link that it alters, two bytes, high one first, that
 * hold the link and the XOR of its counts before and after. A delta is its own inverse.
 *
 * The undo and the redo stack are chains of changes: a game names the top of each, and a change
 * the one below it. So undo and redo are one operation: pop a change from one stack, apply its
 * delta again, and push that onto the other. A change that alters nothing joins neither.
 */
#include "db/changes.h"

#include "db/base/days.h"
#include "db/sql/sql.h"

enum { COUNT_BITS = 2, COUNT_MASK = (1 << COUNT_BITS) - 1, BYTES_PER_LINK = 2 };

struct delta {
    size_t size;
    uint8_t bytes[BYTES_PER_LINK * HASHI_MAX_LINKS];
};

static void find_delta(const struct game *game, const uint8_t *board, struct delta *delta)
{
    for (int link = 0; link < game->link_count; link++) {
        int flip = game->board[link] ^ board[link], packed = link << COUNT_BITS | flip;
        if (flip) {
            delta->bytes[delta->size++] = (uint8_t)(packed >> 8);
            delta->bytes[delta->size++] = (uint8_t)packed;
        }
    }
}

/* Returns how many links it altered, and lists them in altered unless that is NULL. */
static int apply_delta(const struct delta *delta, int link_count, uint8_t *board, int16_t *altered)
{
    int count = 0;
    for (size_t at = 0; at + BYTES_PER_LINK <= delta->size; at += BYTES_PER_LINK) {
        int packed = delta->bytes[at] << 8 | delta->bytes[at + 1], link = packed >> COUNT_BITS;
        if (link >= link_count)
            continue;
        board[link] ^= packed & COUNT_MASK;
        if (altered)
            altered[count] = (int16_t)link;
        count++;
    }
    return count;
}

static void pop(struct db_tx *tx, const struct game *game, int *top, struct delta *delta)
{
    struct sql_rows *row =
        sql_select(tx, "SELECT delta, below FROM changes WHERE game = $1 AND seq = $2",
                   sql_int(game->id), sql_int(*top));
    if (sql_next(row)) {
        delta->size = sql_copy_blob(row, delta->bytes, sizeof delta->bytes);
        *top = (int)sql_take_int(row);
    }
}

/* It counts right and wrong bridges alike, so it tells a rival nothing about the solution. */
static int progress_of(const hashi_puzzle *puzzle, const uint8_t *board)
{
    int ends_built = 0, ends_wanted = 0;
    for (int link = 0; link < hashi_link_count(puzzle); link++)
        ends_built += 2 * board[link];
    for (int island = 0; island < hashi_island_count(puzzle); island++)
        ends_wanted += hashi_island_at(puzzle, island).clue;
    return ends_wanted > 0 && ends_built < ends_wanted ? 100 * ends_built / ends_wanted : 100;
}

/* active_day is indexed, so it has a statement of its own, which seldom runs. */
static void save_position(struct db_tx *tx, struct game *game)
{
    sql_run(tx,
            "UPDATE games SET seq = $2, history_size = $3, undo_top = $4, redo_top = $5,"
            " progress = $6, board = $7 WHERE id = $1",
            sql_int(game->id), sql_int(game->seq), sql_int(game->history_size),
            sql_int(game->undo_top), sql_int(game->redo_top), sql_int(game->progress),
            sql_blob(game->board, game->link_count));
    int today = (int)(db_now(tx) / MS_PER_DAY);
    if (game->active_day != today)
        sql_run(tx, "UPDATE games SET active_day = $2 WHERE id = $1", sql_int(game->id),
                sql_int(today));
    game->active_day = today;
}

void changes_make(struct db_tx *tx, struct game *game, const hashi_puzzle *puzzle,
                  const struct change *change, const uint8_t *board)
{
    struct delta delta;
    delta.size = 0;
    if (change->kind == CHANGE_UNDO) {
        pop(tx, game, &game->undo_top, &delta);
    } else if (change->kind == CHANGE_REDO) {
        pop(tx, game, &game->redo_top, &delta);
    } else {
        find_delta(game, board, &delta);
        game->redo_top = delta.size ? 0 : game->redo_top;
    }
    int *top = change->kind == CHANGE_UNDO ? &game->redo_top : &game->undo_top;
    game->seq++;
    sql_run(tx,
            "INSERT INTO changes (game, seq, kind, request, delta, below, made_at)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7)",
            sql_int(game->id), sql_int(game->seq), sql_int(change->kind),
            sql_blob(&change->request, sizeof change->request), sql_blob(delta.bytes, delta.size),
            sql_int(*top), sql_int(db_now(tx)));

    int altered = apply_delta(&delta, game->link_count, game->board, NULL);
    if (altered)
        *top = game->seq;
    game->history_size += altered ? altered : 1;
    game->progress = progress_of(puzzle, game->board);
    save_position(tx, game);
}

bool changes_include(struct db_tx *tx, const struct game *game, int64_t seq,
                     const struct change *change)
{
    return sql_number(
        tx, "SELECT 1 FROM changes WHERE game = $1 AND seq = $2 AND kind = $3 AND request = $4",
        sql_int(game->id), sql_int(seq), sql_int(change->kind),
        sql_blob(&change->request, sizeof change->request));
}

void changes_clear(struct db_tx *tx, const struct game *game)
{
    sql_run(tx, "DELETE FROM changes WHERE game = $1", sql_int(game->id));
}

struct sql_rows *changes_list(struct db_tx *tx, const struct game *game)
{
    return sql_select(tx,
                      "SELECT seq, kind, made_at, delta FROM changes WHERE game = $1 ORDER BY seq",
                      sql_int(game->id));
}

bool changes_next(struct sql_rows *rows, const struct game *game, struct past_change *change)
{
    if (!sql_next(rows))
        return false;
    change->seq = (int)sql_take_int(rows);
    change->kind = (enum change_kind)sql_take_int(rows);
    change->made_at = sql_take_int(rows);
    struct delta delta;
    delta.size = sql_copy_blob(rows, delta.bytes, sizeof delta.bytes);
    change->altered_count = apply_delta(&delta, game->link_count, change->board, change->altered);
    return true;
}
