/* Signing up, and a player's own profile. */
#include "db/moderation.h"
#include "server/game/names.h"
#include "server/routes/devices.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/player.h"

bool sign_up(struct call *call)
{
    if (call->api->config.admin_signup)
        return fail(call, PROBLEM_SIGNUP_CLOSED, "Only this service's operator can add players.");
    struct player player = {0};
    name_make_up(player.plate.name);
    if (!body_name(call, player.plate.name))
        return false;
    players_add(call->tx, &player);
    return reply_json(call, 201, with_new_token(call, wire_nameplate(&player.plate), player.id));
}

bool get_profile(struct call *call)
{
    return reply_json(call, 200, wire_profile(call->tx, &call->player, call_today(call)));
}

/* The profile adds up all the player's games, which is no work for the writer. */
bool change_profile(struct call *call)
{
    if (!body_name(call, call->player.plate.name))
        return false;
    players_rename(call->tx, &call->player);
    return hand_on(call, LANE_READ, get_profile);
}

bool delete_profile(struct call *call)
{
    moderation_erase(call->tx, &call->player);
    return reply_empty(call);
}
