#include "server/game/leaderboards.h"

#include <assert.h>
#include <limits.h>

#include "db/leaderboards.h"
#include "db/pages.h"
#include "server/game/scoring.h"

/* sign is 1 to count the game, and -1 to stop counting it. */
static void adjust_entry(struct db_tx *tx, int64_t leaderboard, const struct game *game, int sign)
{
    struct entry entry = {.player = game->player};
    leaderboards_remove(tx, leaderboard, game->player, &entry);
    entry.solved += sign;
    if (entry.solved <= 0)
        return;
    entry.score_ms += sign * game->result.score_ms;
    entry.hints_used += sign * game->hints_used;
    if (sign < 0)
        entry.finished_at = leaderboards_last_finish(tx, leaderboard, game->player);
    else if (game->ended_at > entry.finished_at)
        entry.finished_at = game->ended_at;
    leaderboards_add(tx, leaderboard, &entry);
}

/* Leaderboards are always written in rising order of their IDs, so that writers do not deadlock. */
static void adjust_entries(struct db_tx *tx, const struct game *game, int sign)
{
    for (int period = PERIOD_ALL; game->daily_day && period >= PERIOD_WEEK; period--)
        adjust_entry(tx, leaderboards_standings_id(period, game->daily_day, game->kind.width), game,
                     sign);
    adjust_entry(tx, game->puzzle, game, sign);
}

void leaderboard_enter(struct db_tx *tx, const struct game *game)
{
    assert(scoring_ranks(game));
    adjust_entries(tx, game, 1);
}

void leaderboard_withdraw(struct db_tx *tx, const struct game *game)
{
    assert(!scoring_ranks(game));
    adjust_entries(tx, game, -1);
}

void leaderboard_enter_player(struct db_tx *tx, int64_t player)
{
    struct game_filter solved = {player, .before = INT64_MAX, .status = GAME_SOLVED,
                                 .limit = INT_MAX};
    struct sql_rows *rows = games_list(tx, solved);
    for (struct game game; games_next(rows, &game);)
        if (scoring_ranks(&game))
            leaderboard_enter(tx, &game);
}

void leaderboard_withdraw_player(struct db_tx *tx, int64_t player)
{
    struct entry entry;
    while (leaderboards_remove(tx, leaderboards_first_of_player(tx, player), player, &entry))
        continue;
}

struct placing leaderboard_placing(struct db_tx *tx, const struct game *game)
{
    if (!scoring_ranks(game))
        return (struct placing){0};
    struct leaderboard_view view = {.leaderboard = game->puzzle};
    int64_t rank = pages_rank(tx, view, game->result.score_ms), total = pages_total(tx, view);
    return (struct placing){rank, total ? (int)(100 * (total - rank + 1) / total) : 0};
}
