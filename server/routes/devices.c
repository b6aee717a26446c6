/* A player's tokens, and the link codes that carry a player to another device. */
#include "db/races.h"
#include "server/api/access.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/player.h"

bool list_tokens(struct call *call)
{
    return reply_json(
        call, 200,
        json_pack("{so}", "tokens", wire_tokens(call->tx, call->player.id, call->token.id)));
}

bool add_token(struct call *call)
{
    struct token token;
    json_t *secret = issue_token(call, call->player.id, &token);
    return reply_json(call, 201,
                      json_pack("{ss so so}", "id", token.id, "created_at",
                                wire_time(token.created_at), "token", secret));
}

bool revoke_token(struct call *call)
{
    if (!tokens_revoke(call->tx, call->player.id, call->path.values[0]))
        return fail(call, PROBLEM_NOT_FOUND, "You have no token with that ID.");
    races_announce_player(call->tx, call->player.id); /* ends the streams that it opened */
    return reply_empty(call);
}

bool make_link_code(struct call *call)
{
    char code[LINK_CODE_SIZE];
    int64_t expires_at = link_codes_issue(call->tx, call->player.id, code);
    return reply_json(call, 201,
                      json_pack("{ss so}", "code", code, "expires_at", wire_time(expires_at)));
}

bool link_device(struct call *call)
{
    char code[LINK_CODE_SIZE];
    struct player player;
    if (!body_code(call, code, sizeof code))
        return false;
    if (!link_codes_redeem(call->tx, code, &player))
        return fail(call, PROBLEM_UNKNOWN_CODE, "code is wrong, has expired, or was used already.");
    if (player.banned)
        return fail(call, PROBLEM_PLAYER_BANNED, "This player is banned.");
    return reply_json(call, 201, with_new_token(call, wire_nameplate(&player.plate), player.id));
}
