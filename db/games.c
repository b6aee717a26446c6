#include "db/games.h"

#include "db/base/days.h"
#include "db/sql/sql.h"

/* Takes the time in $1. */
#define SELECT_GAMES                                                                         \
    "SELECT g.id, g.player, g.puzzle, g.public_id, p.public_id, p.width, p.height, p.grade," \
    " d.day, g.attempt, g.race, g.deadline, r.public_id," GAME_STATUS_SQL ", g.started_at,"  \
    " coalesce(g.ended_at, g.deadline), g.active_day, g.hints_used, g.score_ms, g.on_time,"  \
    " g.unranked_reason, g.hidden, o.banned,"                                                \
    " g.seq, g.history_size, g.undo_top, g.redo_top, g.progress, g.board"                    \
    " FROM games g JOIN puzzles p ON p.id = g.puzzle JOIN players o ON o.id = g.player"      \
    " LEFT JOIN dailies d ON d.puzzle = g.puzzle LEFT JOIN races r ON r.id = g.race "

static void take_setting(struct sql_rows *row, struct game *game)
{
    game->id = sql_take_int(row);
    game->player = sql_take_int(row);
    game->puzzle = sql_take_int(row);
    sql_copy_text(row, game->public_id, sizeof game->public_id);
    sql_copy_text(row, game->puzzle_id, sizeof game->puzzle_id);
    game->kind.width = (int)sql_take_int(row);
    game->kind.height = (int)sql_take_int(row);
    game->kind.grade = (hashi_grade)sql_take_int(row);
    game->daily_day = (int)sql_take_int(row);
    game->attempt = (int)sql_take_int(row);
    game->race = sql_take_int(row);
    game->deadline = sql_take_int(row);
    sql_copy_text(row, game->race_id, sizeof game->race_id);
}

static void take_outcome(struct sql_rows *row, struct game *game)
{
    game->status = (enum game_status)sql_take_int(row);
    game->started_at = sql_take_int(row);
    game->ended_at = sql_take_int(row);
    game->active_day = (int)sql_take_int(row);
    game->hints_used = (int)sql_take_int(row);
    game->result.score_ms = sql_take_int(row);
    game->result.on_time = sql_take_int(row);
    game->result.reason = (enum unranked_reason)sql_take_int(row);
    game->hidden = sql_take_int(row);
    game->player_banned = sql_take_int(row);
}

static void take_position(struct sql_rows *row, struct game *game)
{
    game->seq = (int)sql_take_int(row);
    game->history_size = (int)sql_take_int(row);
    game->undo_top = (int)sql_take_int(row);
    game->redo_top = (int)sql_take_int(row);
    game->progress = (int)sql_take_int(row);
    game->link_count = (int)sql_copy_blob(row, game->board, sizeof game->board);
}

bool games_next(struct sql_rows *rows, struct game *game)
{
    if (!sql_next(rows))
        return false;
    take_setting(rows, game);
    take_outcome(rows, game);
    take_position(rows, game);
    return true;
}

bool games_get(struct db_tx *tx, int64_t id, struct game *game)
{
    return games_next(
        sql_select(tx, SELECT_GAMES "WHERE g.id = $2", sql_int(db_now(tx)), sql_int(id)), game);
}

bool games_find(struct db_tx *tx, const char *public_id, struct game *game)
{
    return games_next(sql_select(tx, SELECT_GAMES "WHERE g.public_id = $2", sql_int(db_now(tx)),
                                 sql_text(public_id)),
                      game);
}

struct sql_rows *games_list(struct db_tx *tx, struct game_filter filter)
{
    return sql_select(tx,
                      SELECT_GAMES "WHERE g.player = $2 AND g.id < $3 AND $4 IN (0, g.puzzle)"
                                   " AND $5 IN ($6," GAME_STATUS_SQL ")"
                                   " ORDER BY g.id DESC LIMIT $7",
                      sql_int(db_now(tx)), sql_int(filter.player), sql_int(filter.before),
                      sql_int(filter.puzzle), sql_int(filter.status), sql_int(GAME_STATUS_COUNT),
                      sql_int(filter.limit));
}

int64_t games_latest(struct db_tx *tx, int64_t player, int64_t puzzle)
{
    return sql_number(
        tx, "SELECT id FROM games WHERE player = $1 AND puzzle = $2 ORDER BY attempt DESC LIMIT 1",
        sql_int(player), sql_int(puzzle));
}

int games_count_open(struct db_tx *tx, int64_t player)
{
    return (int)sql_number(tx,
                           "SELECT count(*) FROM games WHERE player = $1 AND ended_at IS NULL"
                           " AND (deadline IS NULL OR deadline > $2)",
                           sql_int(player), sql_int(db_now(tx)));
}

/* A start under an account that was since deleted counts as one attempt. */
static int64_t attempts_so_far(struct db_tx *tx, int64_t player, int64_t puzzle)
{
    int64_t attempts =
        sql_number(tx, "SELECT max(attempt) FROM games WHERE player = $1 AND puzzle = $2",
                   sql_int(player), sql_int(puzzle));
    if (attempts)
        return attempts;
    struct sql_rows *row =
        sql_select(tx, "SELECT external_id FROM players WHERE id = $1 AND external_id IS NOT NULL",
                   sql_int(player));
    if (!sql_next(row))
        return 0;
    struct digest hash = digest_of_text(sql_take_text(row));
    return sql_number(tx, "SELECT 1 FROM earlier_starts WHERE external_hash = $1 AND puzzle = $2",
                      sql_blob(&hash, sizeof hash), sql_int(puzzle));
}

int64_t games_start(struct db_tx *tx, int64_t player, const struct stored_puzzle *puzzle,
                    int64_t race, int64_t deadline)
{
    static const uint8_t empty_board[HASHI_MAX_LINKS];
    char public_id[ID_SIZE];
    secret_make(public_id, sizeof public_id);
    return sql_number(
        tx,
        "INSERT INTO games"
        " (public_id, player, puzzle, attempt, race, deadline, board, started_at, active_day)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id",
        sql_text(public_id), sql_int(player), sql_int(puzzle->id),
        sql_int(attempts_so_far(tx, player, puzzle->id) + 1), sql_int_or_null(race),
        sql_int_or_null(deadline), sql_blob(empty_board, hashi_link_count(puzzle->puzzle)),
        sql_int(db_now(tx)), sql_int(db_now(tx) / MS_PER_DAY));
}

void games_count_hint(struct db_tx *tx, struct game *game, const uint8_t *board)
{
    game->hints_used +=
        (int)sql_run(tx,
                     "UPDATE games SET hints_used = hints_used + 1, hinted_board = $2"
                     " WHERE id = $1 AND (hinted_board IS NULL OR hinted_board <> $2)",
                     sql_int(game->id), sql_blob(board, game->link_count));
}

void games_mark_solved(struct db_tx *tx, struct game *game, struct result result)
{
    game->status = GAME_SOLVED;
    game->ended_at = db_now(tx);
    game->result = result;
    sql_run(tx,
            "UPDATE games SET ended_at = $2, score_ms = $3, on_time = $4, unranked_reason = $5,"
            " hinted_board = NULL WHERE id = $1",
            sql_int(game->id), sql_int(game->ended_at), sql_int(result.score_ms),
            sql_int(result.on_time), sql_int(result.reason));
}

void games_mark_abandoned(struct db_tx *tx, struct game *game)
{
    if (game->status == GAME_PLAYING)
        game->ended_at = db_now(tx);
    game->status = GAME_ABANDONED;
    sql_run(tx, "UPDATE games SET ended_at = $2, hinted_board = NULL WHERE id = $1",
            sql_int(game->id), sql_int(game->ended_at));
}

enum unranked_reason game_standing(const struct game *game)
{
    if (game->result.reason != RANKED)
        return game->result.reason;
    if (game->player_banned)
        return UNRANKED_BANNED;
    return game->hidden ? UNRANKED_HIDDEN : RANKED;
}

bool game_ranks(const struct game *game)
{
    return game->status == GAME_SOLVED && game_standing(game) == RANKED;
}

int64_t game_elapsed_ms(const struct game *game, int64_t now)
{
    int64_t end = game->status == GAME_PLAYING ? now : game->ended_at;
    return end > game->started_at ? end - game->started_at : 0;
}
