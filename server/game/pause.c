#include "server/game/pause.h"

#include <assert.h>

#include "server/game/visibility.h"

bool pause_is_allowed(const struct rules *rules, const struct game *game, int64_t now)
{
    return !rules->forbids_pause && game->status == GAME_PLAYING &&
           visibility_in_game(rules, game, now) == PUZZLE_PUBLIC;
}

bool pause_begin(struct db_tx *tx, const struct rules *rules, struct game *game)
{
    if (game->paused_at)
        return true;
    if (!pause_is_allowed(rules, game, db_now(tx)))
        return false;
    assert(!game->deadline);
    game->paused_at = db_now(tx);
    games_save_pause(tx, game);
    return true;
}

void pause_end(struct db_tx *tx, struct game *game)
{
    if (!game->paused_at)
        return;
    /* The daemon that paused it may have had a clock that was a few milliseconds ahead. */
    if (db_now(tx) > game->paused_at)
        game->paused_ms += db_now(tx) - game->paused_at;
    game->paused_at = 0;
    games_save_pause(tx, game);
}
