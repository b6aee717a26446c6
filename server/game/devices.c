#include "server/game/devices.h"

#include "server/game/races.h"

void device_issue_token(struct db_tx *tx, int64_t player, struct token *token,
                        char secret[TOKEN_SIZE])
{
    tokens_add(tx, player, token, secret);
    tokens_delete_nth_newest(tx, player, MAX_TOKENS + 1);
}

int device_list_tokens(struct db_tx *tx, int64_t player, struct token tokens[MAX_TOKENS])
{
    return tokens_list(tx, player, tokens, MAX_TOKENS);
}

/* The tokens of a race's streams are checked whenever a race is announced. */
enum device_refusal device_revoke_token(struct db_tx *tx, int64_t player, const char *token_id)
{
    if (!tokens_delete(tx, player, token_id))
        return DEVICE_NO_SUCH_TOKEN;
    link_codes_delete(tx, player);
    race_player_changed(tx, player);
    return DEVICE_OK;
}

int64_t device_make_link_code(struct db_tx *tx, int64_t player, char code[LINK_CODE_SIZE])
{
    int64_t expires_at = db_now(tx) + LINK_CODE_LIFE_MS;
    code_make(code, LINK_CODE_SIZE);
    link_codes_put(tx, player, code, expires_at);
    return expires_at;
}

enum device_refusal device_redeem_link_code(struct db_tx *tx, const char *code,
                                            struct player *player)
{
    if (!link_codes_take(tx, code, player))
        return DEVICE_UNKNOWN_CODE;
    return player->banned ? DEVICE_PLAYER_BANNED : DEVICE_OK;
}
