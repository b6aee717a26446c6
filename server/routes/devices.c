/* A player's tokens, and the link codes that carry a player to another device. */
#include "server/routes/devices.h"

#include "server/api/access.h"
#include "server/game/devices.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/player.h"
#include "server/wire/token.h"

static bool allowed(struct call *call, enum device_refusal refusal)
{
    switch (refusal) {
    case DEVICE_OK:
        break;
    case DEVICE_NO_SUCH_TOKEN:
        return fail_saying(call, PROBLEM_NOT_FOUND, MESSAGE_NO_SUCH_DEVICE,
                           "You have no token with that ID.");
    case DEVICE_UNKNOWN_CODE:
        return fail_saying(call, PROBLEM_UNKNOWN_CODE, MESSAGE_BAD_LINK_CODE,
                           "code is wrong, has expired, or was used already.");
    case DEVICE_PLAYER_BANNED:
        return fail(call, PROBLEM_PLAYER_BANNED, "This player is banned.");
    }
    return true;
}

static bool issue_token(struct call *call, int64_t player, struct token *token,
                        char secret[TOKEN_SIZE])
{
    *token = (struct token){0};
    if (!body_name_in(call, "device", token->device))
        return false;
    device_issue_token(call->tx, player, token, secret);
    access_vouch(call, secret);
    return true;
}

bool reply_with_new_token(struct call *call, int status, json_t *object, int64_t player)
{
    struct token token;
    char secret[TOKEN_SIZE];
    if (issue_token(call, player, &token, secret))
        return reply_json(call, status, wire_with(object, "token", json_string(secret)));
    json_decref(object);
    return false;
}

json_t *own_tokens_json(struct call *call)
{
    struct token tokens[MAX_TOKENS];
    int count = device_list_tokens(call->tx, call->player.id, tokens);
    return wire_tokens(tokens, count, call->token.id);
}

bool list_tokens(struct call *call)
{
    return reply_json(call, 200, json_pack("{so}", "tokens", own_tokens_json(call)));
}

bool add_token(struct call *call)
{
    struct token token;
    char secret[TOKEN_SIZE];
    return issue_token(call, call->player.id, &token, secret) &&
           reply_json(call, 201, wire_with(wire_token(&token), "token", json_string(secret)));
}

bool revoke_token(struct call *call)
{
    return allowed(call, device_revoke_token(call->tx, call->player.id, call->path.values[0])) &&
           reply_empty(call);
}

bool make_link_code(struct call *call)
{
    char code[LINK_CODE_SIZE];
    int64_t expires_at = device_make_link_code(call->tx, call->player.id, code);
    return reply_json(call, 201,
                      json_pack("{ss so}", "code", code, "expires_at", wire_time(expires_at)));
}

bool link_device(struct call *call)
{
    char code[LINK_CODE_SIZE];
    struct player player;
    return body_code(call, code, sizeof code) &&
           allowed(call, device_redeem_link_code(call->tx, code, &player)) &&
           reply_with_new_token(call, 201, wire_nameplate(&player.plate), player.id);
}
