#include "server/game/moderation.h"

#include "server/game/leaderboards.h"
#include "server/game/leagues.h"
#include "server/game/races.h"
#include "server/game/scoring.h"

void moderation_hide(struct db_tx *tx, struct game *game, bool hidden)
{
    bool did_rank = scoring_ranks(game);
    game->hidden = hidden;
    games_save_hidden(tx, game);
    if (did_rank && !scoring_ranks(game))
        leaderboard_withdraw(tx, game);
    if (!did_rank && scoring_ranks(game))
        leaderboard_enter(tx, game);
    if (game->race)
        db_announce(tx, game->race);
}

void moderation_ban(struct db_tx *tx, struct player *player, bool banned)
{
    if (player->banned == banned)
        return;
    player->banned = banned;
    players_save(tx, player);
    if (banned)
        leaderboard_withdraw_player(tx, player->id);
    else
        leaderboard_enter_player(tx, player->id);
    race_player_changed(tx, player->id);
}

void moderation_erase(struct db_tx *tx, const struct player *player)
{
    league_erase_player(tx, player->id);
    race_erase_player(tx, player->id);
    leaderboard_withdraw_player(tx, player->id);
    if (*player->external_id)
        games_remember_starts(tx, player);
    players_delete(tx, player->id);
}
