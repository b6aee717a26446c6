#include "server/game/players.h"

#include <stdio.h>

#include "server/game/names.h"

static void add_player(struct db_tx *tx, const char *external_id, const char *name,
                       hashi_language language, struct player *player)
{
    *player = (struct player){0};
    snprintf(player->external_id, sizeof player->external_id, "%s", external_id);
    snprintf(player->plate.name, sizeof player->plate.name, "%s", name);
    if (!*name)
        name_make_up(language, player->plate.name);
    players_add(tx, player);
}

bool player_sign_up(struct db_tx *tx, const struct rules *rules, const char *name,
                    hashi_language language, struct player *player)
{
    if (rules->admin_signup)
        return false;
    add_player(tx, "", name, language, player);
    return true;
}

bool player_admit(struct db_tx *tx, const char *external_id, const char *name,
                  hashi_language language, struct player *player)
{
    if (players_find_external(tx, external_id, player))
        return false;
    add_player(tx, external_id, name, language, player);
    return true;
}

void player_rename(struct db_tx *tx, struct player *player, const char *name)
{
    if (!*name)
        return;
    snprintf(player->plate.name, sizeof player->plate.name, "%s", name);
    players_save(tx, player);
}
