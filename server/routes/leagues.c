/* Private leagues, joined by code. */
#include "server/routes/leagues.h"

#include <string.h>

#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/player.h"

static const char no_such_league[] = "You are in no league with that ID.";

bool find_own_league(struct call *call, const char *public_id, int64_t *id)
{
    *id = leagues_id(call->tx, public_id);
    return leagues_has_member(call->tx, *id, call->player.id) ||
           fail(call, PROBLEM_NOT_FOUND, no_such_league);
}

static bool load_league(struct call *call, int64_t id, struct league *league)
{
    return leagues_get(call->tx, id, league) || fail(call, PROBLEM_NOT_FOUND, no_such_league);
}

static bool load_own_league(struct call *call, struct league *league)
{
    int64_t id;
    return find_own_league(call, call->path.values[0], &id) && load_league(call, id, league);
}

static bool may_join_another(struct call *call)
{
    int64_t ids[MAX_LEAGUES_OF_PLAYER];
    return leagues_of_player(call->tx, call->player.id, ids) < MAX_LEAGUES_OF_PLAYER ||
           fail(call, PROBLEM_TOO_MANY_LEAGUES, "A player may be in %d leagues; leave one.",
                MAX_LEAGUES_OF_PLAYER);
}

bool list_leagues(struct call *call)
{
    return reply_json(call, 200,
                      json_pack("{so}", "leagues", wire_leagues_of(call->tx, call->player.id)));
}

bool found_league(struct call *call)
{
    char name[NAME_SIZE];
    struct league league;
    return body_requires(call, "name") && body_name(call, name) && may_join_another(call) &&
           load_league(call, leagues_found(call->tx, name, call->player.id), &league) &&
           reply_json(call, 201, wire_league(&league));
}

bool join_league(struct call *call)
{
    char code[INVITATION_SIZE];
    struct league league;
    if (!body_code(call, code, sizeof code))
        return false;
    if (!leagues_get(call->tx, leagues_id_by_code(call->tx, code), &league))
        return fail(call, PROBLEM_UNKNOWN_CODE, "code is not that of any league.");
    if (!leagues_has_member(call->tx, league.id, call->player.id)) {
        if (league.member_count >= MAX_LEAGUE_MEMBERS)
            return fail(call, PROBLEM_LEAGUE_FULL, "This league is at its limit of %d members.",
                        MAX_LEAGUE_MEMBERS);
        if (!may_join_another(call))
            return false;
        leagues_add_member(call->tx, league.id, call->player.id);
        league.member_count++;
    }
    return reply_json(call, 200, wire_league(&league));
}

bool get_league(struct call *call)
{
    struct league league;
    if (!load_own_league(call, &league))
        return false;
    json_t *members = json_array();
    struct sql_rows *rows = leagues_list_members(call->tx, league.id);
    for (struct nameplate member; leagues_next_member(rows, &member);)
        members = wire_appended(members, wire_nameplate(&member));
    return reply_json(call, 200, wire_with(wire_league(&league), "members", members));
}

bool remove_member(struct call *call)
{
    struct league league;
    if (!load_own_league(call, &league))
        return false;
    const char *whom = call->path.values[1];
    int64_t member = strcmp(whom, "me") == 0 ? call->player.id : players_id(call->tx, whom);
    if (member != call->player.id && league.founder_id != call->player.id)
        return fail(call, PROBLEM_FORBIDDEN,
                    "Only the league's founder can remove another member.");
    if (!leagues_remove_member(call->tx, league.id, member))
        return fail(call, PROBLEM_NOT_FOUND, "The league has no member with that ID.");
    return reply_empty(call);
}
