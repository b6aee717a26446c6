#include "db/reserve.h"

#include <stdlib.h>
#include <string.h>

#include "db/sql/sql.h"

void reserve_count(struct db_tx *tx, reserve_counts counts)
{
    struct sql_rows *rows = sql_select(tx,
                                       "SELECT width, height FROM reserve WHERE width BETWEEN 0 "
                                       "AND $1 AND height BETWEEN 0 AND $1",
                                       sql_int(HASHI_MAX_GENERATED_SIDE));
    memset(counts, 0, sizeof(reserve_counts));
    while (sql_next(rows)) {
        int64_t width = sql_take_int(rows);
        counts[width][sql_take_int(rows)]++;
    }
}

void reserve_add(struct db_tx *tx, const struct stored_puzzle *draft)
{
    char *clues = puzzles_clues_of(tx, draft);
    sql_run(tx, "INSERT INTO reserve (width, height, clues) VALUES ($1, $2, $3)",
            sql_int(hashi_width(draft->puzzle)), sql_int(hashi_height(draft->puzzle)),
            sql_text(clues));
    free(clues);
}

hashi_puzzle *reserve_remove(struct db_tx *tx, int width, int height)
{
    puzzles_lock(tx);
    struct sql_rows *row =
        sql_select(tx, "SELECT id, clues FROM reserve WHERE width = $1 AND height = $2 LIMIT 1",
                   sql_int(width), sql_int(height));
    if (!sql_next(row))
        return NULL;
    int64_t id = sql_take_int(row);
    const char *clues = sql_take_text(row);
    hashi_puzzle *puzzle;
    if (hashi_read(clues, strlen(clues), &puzzle, NULL) != HASHI_OK)
        puzzle = NULL;
    sql_run(tx, "DELETE FROM reserve WHERE id = $1", sql_int(id));
    return puzzle;
}
