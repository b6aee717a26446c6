/* One number orders a board. On a puzzle's it is the score. In standings the number of solves that
 * a player is short of the most stands above the total score, so more solves come first. */
#include "db/leaderboards.h"

#include "db/ranks.h"
#include "db/sql/sql.h"

#define SCORE_MASK ((INT64_C(1) << SCORE_BITS) - 1)

enum {
    MOST_SOLVES = (1 << (STANDINGS_KEY_BITS - SCORE_BITS)) - 1,
    SIZE_BITS = 8,
    PERIOD_SHIFT = 40,
};

struct entry {
    struct position position;
    int hints_used;
};

int64_t leaderboard_of_standings(enum period period, int day, int size)
{
    int64_t first_day = period == PERIOD_ALL ? 0 : period_first_day(period, day);
    return -(((int64_t)period + 1) << PERIOD_SHIFT) - first_day * (1 << SIZE_BITS) - size;
}

static int64_t key_of(int64_t board, struct totals tally)
{
    return board < 0 ? (int64_t)(MOST_SOLVES - tally.solved) << SCORE_BITS | tally.score_ms
                     : tally.score_ms;
}

struct totals leaderboard_totals(int64_t board, int64_t key)
{
    return (struct totals){board < 0 ? MOST_SOLVES - (int)(key >> SCORE_BITS) : 1,
                           key & SCORE_MASK};
}

static bool find_entry(struct db_tx *tx, int64_t board, int64_t player, struct entry *entry)
{
    struct sql_rows *row = sql_select(
        tx,
        "SELECT sort_key, finished_at, hints_used FROM entries WHERE player = $1 AND board = $2",
        sql_int(player), sql_int(board));
    if (!sql_next(row))
        return false;
    entry->position.player = player;
    entry->position.key = sql_take_int(row);
    entry->position.finished_at = sql_take_int(row);
    entry->hints_used = (int)sql_take_int(row);
    return true;
}

bool leaderboards_position(struct db_tx *tx, int64_t board, int64_t player,
                           struct position *position)
{
    struct entry entry;
    if (!find_entry(tx, board, player, &entry))
        return false;
    *position = entry.position;
    return true;
}

static void add_entry(struct db_tx *tx, int64_t board, const struct entry *entry)
{
    sql_run(tx,
            "INSERT INTO entries (board, player, sort_key, finished_at, hints_used)"
            " VALUES ($1, $2, $3, $4, $5)",
            sql_int(board), sql_int(entry->position.player), sql_int(entry->position.key),
            sql_int(entry->position.finished_at), sql_int(entry->hints_used));
    ranks_add(tx, board, entry->position.key);
}

/* False if there was none. */
static bool take_off(struct db_tx *tx, int64_t board, int64_t player, struct entry *entry)
{
    if (!find_entry(tx, board, player, entry))
        return false;
    sql_run(tx, "DELETE FROM entries WHERE player = $1 AND board = $2", sql_int(player),
            sql_int(board));
    ranks_remove(tx, board, entry->position.key);
    return true;
}

/* When the player solved the last daily that still counts in standings which held this game. */
static int64_t last_finish(struct db_tx *tx, int64_t board, const struct game *game)
{
    enum period period = (enum period)((-board >> PERIOD_SHIFT) - 1);
    bool has_ends = period != PERIOD_ALL;
    return sql_number(tx,
                      "SELECT max(g.ended_at) FROM games g JOIN players o ON o.id = g.player"
                      " JOIN dailies d ON d.puzzle = g.puzzle WHERE g.player = $1 AND d.size = $2"
                      " AND d.day BETWEEN $3 AND $4 AND" GAME_RANKS_SQL,
                      sql_int(game->player), sql_int(game->kind.width),
                      sql_int(has_ends ? period_first_day(period, game->daily_day) : 0),
                      sql_int(has_ends ? period_last_day(period, game->daily_day) : INT32_MAX));
}

/* sign is 1 to count the game, and -1 to stop counting it. */
static void adjust_board(struct db_tx *tx, int64_t board, const struct game *game, int sign)
{
    struct entry entry = {.position.player = game->player};
    struct totals tally = {0};
    if (take_off(tx, board, game->player, &entry))
        tally = leaderboard_totals(board, entry.position.key);
    tally.solved += sign;
    tally.score_ms += sign * game->result.score_ms;
    if (tally.solved <= 0)
        return;
    entry.position.key = key_of(board, tally);
    entry.hints_used += sign * game->hints_used;
    if (sign < 0)
        entry.position.finished_at = last_finish(tx, board, game);
    else if (game->ended_at > entry.position.finished_at)
        entry.position.finished_at = game->ended_at;
    add_entry(tx, board, &entry);
}

/* Boards are always written in rising order of their IDs, so that writers do not deadlock. */
static void adjust_boards(struct db_tx *tx, const struct game *game, int sign)
{
    for (int period = PERIOD_ALL; game->daily_day && period >= PERIOD_WEEK; period--)
        adjust_board(tx, leaderboard_of_standings(period, game->daily_day, game->kind.width), game,
                     sign);
    adjust_board(tx, game->puzzle, game, sign);
}

void leaderboards_enter(struct db_tx *tx, const struct game *game)
{
    adjust_boards(tx, game, 1);
}

void leaderboards_withdraw(struct db_tx *tx, const struct game *game)
{
    adjust_boards(tx, game, -1);
}

void leaderboards_withdraw_player(struct db_tx *tx, int64_t player)
{
    struct entry entry;
    int64_t board;
    do {
        board = sql_number(tx, "SELECT min(board) FROM entries WHERE player = $1", sql_int(player));
    } while (take_off(tx, board, player, &entry));
}

#define RANKED_GAMES                                                                   \
    "WITH ranked AS (SELECT g.player, g.puzzle, g.score_ms, g.hints_used FROM games g" \
    " JOIN players o ON o.id = g.player WHERE" GAME_RANKS_SQL ") "

/* Games count upwards and entries downwards, so every sum is zero if the two agree. */
#define WRONG_SUMS(sides)                                                               \
    RANKED_GAMES                                                                        \
    "SELECT count(*) FROM (SELECT 1 FROM (" sides ") AS sides GROUP BY player, subject" \
    " HAVING sum(solved) <> 0 OR sum(score_ms) <> 0 OR sum(hints_used) <> 0) AS wrong"

int64_t leaderboards_count_errors(struct db_tx *tx)
{
    int64_t errors = sql_number(
        tx,
        WRONG_SUMS("SELECT player, puzzle AS subject, 1 AS solved, score_ms, hints_used FROM ranked"
                   " UNION ALL SELECT player, board, -1, -sort_key, -hints_used FROM entries"
                   " WHERE board > 0"));
    for (int period = PERIOD_WEEK; period < PERIOD_COUNT; period++)
        errors += sql_number(
            tx,
            WRONG_SUMS("SELECT player, size AS subject, 1 AS solved, score_ms, hints_used"
                       " FROM ranked JOIN dailies d ON d.puzzle = ranked.puzzle UNION ALL"
                       " SELECT player, (-board) % $2, sort_key / $3 - $4, -(sort_key % $3),"
                       " -hints_used FROM entries WHERE board < 0 AND (-board) / $5 = $1"),
            sql_int(period + 1), sql_int(1 << SIZE_BITS), sql_int(SCORE_MASK + 1),
            sql_int(MOST_SOLVES), sql_int(INT64_C(1) << PERIOD_SHIFT));
    return errors;
}
