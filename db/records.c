#include "db/records.h"

#include "db/sql/sql.h"

struct sql_rows *records_days_on_time(struct db_tx *tx, int64_t player)
{
    return sql_select(tx,
                      "SELECT DISTINCT d.day FROM games g JOIN dailies d ON d.puzzle = g.puzzle"
                      " WHERE g.player = $1 AND g.on_time = 1 ORDER BY d.day",
                      sql_int(player));
}

int records_next_day(struct sql_rows *rows)
{
    return sql_next(rows) ? (int)sql_take_int(rows) : 0;
}

struct game_counts records_count_games(struct db_tx *tx, int64_t player)
{
    struct sql_rows *row = sql_select(
        tx, "SELECT count(*), count(score_ms), sum(hints_used) FROM games WHERE player = $1",
        sql_int(player));
    struct game_counts counts = {0};
    if (sql_next(row)) {
        counts.started = (int)sql_take_int(row);
        counts.solved = (int)sql_take_int(row);
        counts.hints_used = (int)sql_take_int(row);
    }
    return counts;
}

/* With n scores in order, the middle one or two are those whose place, doubled, is n to n + 2. */
#define TIMES_BY(kind)                                                                 \
    "WITH scores (width, height, grade, score) AS (SELECT " kind ", g.score_ms"        \
    " FROM games g JOIN puzzles p ON p.id = g.puzzle"                                  \
    " WHERE g.player = $1 AND g.attempt = 1 AND g.score_ms IS NOT NULL),"              \
    " placed AS (SELECT *, count(*) OVER kind AS n, min(score) OVER kind AS best,"     \
    " row_number() OVER (kind ORDER BY score) AS place"                                \
    " FROM scores WINDOW kind AS (PARTITION BY width, height, grade))"                 \
    " SELECT width, height, grade, n, best, (min(score) + max(score)) / 2 FROM placed" \
    " WHERE 2 * place BETWEEN n AND n + 2"                                             \
    " GROUP BY width, height, grade, n, best ORDER BY width, height, grade"

struct sql_rows *records_times_by_kind(struct db_tx *tx, int64_t player)
{
    return sql_select(tx, TIMES_BY("p.width, p.height, p.grade"), sql_int(player));
}

struct sql_rows *records_times_overall(struct db_tx *tx, int64_t player)
{
    return sql_select(tx, TIMES_BY("0, 0, 0"), sql_int(player));
}

bool records_next_times(struct sql_rows *rows, struct times *times)
{
    if (!sql_next(rows))
        return false;
    times->kind.width = (int)sql_take_int(rows);
    times->kind.height = (int)sql_take_int(rows);
    times->kind.grade = (hashi_grade)sql_take_int(rows);
    times->solved = (int)sql_take_int(rows);
    times->best_ms = sql_take_int(rows);
    times->median_ms = sql_take_int(rows);
    return true;
}
