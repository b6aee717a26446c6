#include "db/moderation.h"

#include <limits.h>

#include "db/leaderboards.h"
#include "db/sql/sql.h"
#include "server/game/leagues.h"
#include "server/game/races.h"

void moderation_hide(struct db_tx *tx, struct game *game, bool hidden)
{
    bool ranked = game_ranks(game);
    game->hidden = hidden;
    sql_run(tx, "UPDATE games SET hidden = $2 WHERE id = $1", sql_int(game->id), sql_int(hidden));
    if (ranked && !game_ranks(game))
        leaderboards_withdraw(tx, game);
    if (!ranked && game_ranks(game))
        leaderboards_enter(tx, game);
    if (game->race)
        db_announce(tx, game->race);
}

static void enter_all_games(struct db_tx *tx, int64_t player)
{
    struct game_filter solved = {player, .before = INT64_MAX, .status = GAME_SOLVED,
                                 .limit = INT_MAX};
    struct sql_rows *rows = games_list(tx, solved);
    for (struct game game; games_next(rows, &game);)
        if (game_ranks(&game))
            leaderboards_enter(tx, &game);
}

void moderation_ban(struct db_tx *tx, struct player *player, bool banned)
{
    if (player->banned == banned)
        return;
    player->banned = banned;
    sql_run(tx, "UPDATE players SET banned = $2 WHERE id = $1", sql_int(player->id),
            sql_int(banned));
    if (banned)
        leaderboards_withdraw_player(tx, player->id);
    else
        enter_all_games(tx, player->id);
    race_player_changed(tx, player->id);
}

static void remember_starts(struct db_tx *tx, const struct player *player)
{
    struct digest hash = digest_of_text(player->external_id);
    sql_run(tx,
            "INSERT INTO earlier_starts (external_hash, puzzle)"
            " SELECT $1, puzzle FROM games WHERE player = $2 ON CONFLICT DO NOTHING",
            sql_blob(&hash, sizeof hash), sql_int(player->id));
}

void moderation_erase(struct db_tx *tx, const struct player *player)
{
    league_erase_player(tx, player->id);
    race_erase_player(tx, player->id);
    leaderboards_withdraw_player(tx, player->id);
    if (*player->external_id)
        remember_starts(tx, player);
    sql_run(tx, "DELETE FROM players WHERE id = $1", sql_int(player->id));
}
