/* Signing up, and a player's own profile. */
#include "server/routes/players.h"

#include "server/game/moderation.h"
#include "server/game/players.h"
#include "server/routes/devices.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/player.h"

bool sign_up(struct call *call)
{
    char name[NAME_SIZE] = "";
    struct player player;
    if (!body_name(call, name))
        return false;
    if (!player_sign_up(call->tx, &call->api->rules, name, &player))
        return fail(call, PROBLEM_SIGNUP_CLOSED, "Only this service's operator can add players.");
    return reply_with_new_token(call, 201, wire_nameplate(&player.plate), player.id);
}

json_t *profile_json(struct call *call)
{
    struct record record;
    bool is_read = record_read(call->tx, call->player.id, &record);
    json_t *json = is_read ? wire_profile(&call->player, &record) : NULL;
    record_free(&record);
    return json;
}

bool get_profile(struct call *call)
{
    return reply_json(call, 200, profile_json(call));
}

/* The profile adds up all the player's games, which is no work for the writer. */
bool change_profile(struct call *call)
{
    char name[NAME_SIZE] = "";
    if (!body_name(call, name))
        return false;
    player_rename(call->tx, &call->player, name);
    return hand_on(call, LANE_READ, get_profile);
}

bool delete_profile(struct call *call)
{
    moderation_erase(call->tx, &call->player);
    return reply_empty(call);
}
