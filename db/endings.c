#include "db/endings.h"

#include "db/changes.h"
#include "db/leaderboards.h"
#include "db/sql/sql.h"
#include "server/game/races.h"

void endings_solve(struct db_tx *tx, struct game *game, struct result result)
{
    games_mark_solved(tx, game, result);
    if (game->race)
        race_game_ended(tx, game->race);
    if (game_ranks(game))
        leaderboards_enter(tx, game);
}

void endings_abandon(struct db_tx *tx, struct game *game)
{
    games_mark_abandoned(tx, game);
    if (game->race)
        race_game_ended(tx, game->race);
}

bool endings_abandon_idle(struct db_tx *tx)
{
    int64_t oldest_kept = db_now(tx) / MS_PER_DAY - MAX_IDLE_DAYS;
    struct sql_rows *row = sql_select(
        tx, "SELECT player, id FROM games WHERE ended_at IS NULL AND active_day < $1 LIMIT 1",
        sql_int(oldest_kept));
    if (!sql_next(row))
        return false;
    int64_t player = sql_take_int(row);
    int64_t id = sql_take_int(row);
    /* The player may have moved while we waited for the lock. */
    sql_lock(tx, SQL_LOCK_PLAYER, player);
    struct game game;
    if (games_get(tx, id, &game) && game.status != GAME_SOLVED && game.active_day < oldest_kept) {
        endings_abandon(tx, &game);
        changes_clear(tx, &game);
    }
    return true;
}
