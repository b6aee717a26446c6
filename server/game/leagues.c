#include "server/game/leagues.h"

static enum league_refusal load(struct db_tx *tx, int64_t id, struct league *league)
{
    return leagues_get(tx, id, league) ? LEAGUE_OK : LEAGUE_NOT_FOUND;
}

enum league_refusal league_find_own_id(struct db_tx *tx, const char *public_id, int64_t player,
                                       int64_t *id)
{
    *id = leagues_id(tx, public_id);
    return leagues_has_member(tx, *id, player) ? LEAGUE_OK : LEAGUE_NOT_FOUND;
}

enum league_refusal league_find_own(struct db_tx *tx, const char *public_id, int64_t player,
                                    struct league *league)
{
    int64_t id;
    enum league_refusal refusal = league_find_own_id(tx, public_id, player, &id);
    return refusal ? refusal : load(tx, id, league);
}

int league_list_own(struct db_tx *tx, int64_t player, struct league leagues[MAX_LEAGUES_OF_PLAYER])
{
    int64_t ids[MAX_LEAGUES_OF_PLAYER];
    int count = leagues_of_player(tx, player, ids, MAX_LEAGUES_OF_PLAYER), found = 0;
    for (int i = 0; i < count; i++)
        found += leagues_get(tx, ids[i], &leagues[found]);
    return found;
}

int league_list_members(struct db_tx *tx, const struct league *league,
                        struct nameplate members[MAX_LEAGUE_MEMBERS])
{
    return leagues_members(tx, league->id, members, MAX_LEAGUE_MEMBERS);
}

static bool may_join_another(struct db_tx *tx, int64_t player)
{
    int64_t ids[MAX_LEAGUES_OF_PLAYER];
    return leagues_of_player(tx, player, ids, MAX_LEAGUES_OF_PLAYER) < MAX_LEAGUES_OF_PLAYER;
}

enum league_refusal league_found(struct db_tx *tx, const char *name, int64_t founder,
                                 struct league *league)
{
    if (!may_join_another(tx, founder))
        return LEAGUE_TOO_MANY;
    int64_t id = leagues_add(tx, name);
    leagues_add_member(tx, id, founder);
    return load(tx, id, league);
}

enum league_refusal league_join(struct db_tx *tx, const char *code, int64_t player,
                                struct league *league)
{
    if (!leagues_get(tx, leagues_id_by_code(tx, code), league))
        return LEAGUE_UNKNOWN_CODE;
    if (leagues_has_member(tx, league->id, player))
        return LEAGUE_OK;
    if (league->member_count >= MAX_LEAGUE_MEMBERS)
        return LEAGUE_FULL;
    if (!may_join_another(tx, player))
        return LEAGUE_TOO_MANY;
    leagues_add_member(tx, league->id, player);
    league->member_count++;
    return LEAGUE_OK;
}

static bool take_out(struct db_tx *tx, int64_t league, int64_t member)
{
    bool was_member = leagues_remove_member(tx, league, member);
    leagues_delete_if_empty(tx, league);
    return was_member;
}

enum league_refusal league_remove_member(struct db_tx *tx, const struct league *league,
                                         int64_t remover, int64_t member)
{
    if (remover != member && remover != league->founder_id)
        return LEAGUE_NOT_FOUNDER;
    return take_out(tx, league->id, member) ? LEAGUE_OK : LEAGUE_NO_SUCH_MEMBER;
}

void league_erase_player(struct db_tx *tx, int64_t player)
{
    int64_t ids[MAX_LEAGUES_OF_PLAYER];
    int count = leagues_of_player(tx, player, ids, MAX_LEAGUES_OF_PLAYER);
    for (int i = 0; i < count; i++)
        take_out(tx, ids[i], player);
}
