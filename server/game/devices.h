/* A player's devices. Each holds a token of its own, and a link code brings in another. */
#ifndef SERVER_GAME_DEVICES_H
#define SERVER_GAME_DEVICES_H

#include "db/tokens.h"

enum { MAX_TOKENS = 50, LINK_CODE_LIFE_MS = 10 * 60 * 1000 };

enum device_refusal {
    DEVICE_OK,
    DEVICE_NO_SUCH_TOKEN,
    DEVICE_UNKNOWN_CODE, /* wrong, expired, or used already */
    DEVICE_PLAYER_BANNED,
};

/* The caller sets token->device. A player who has MAX_TOKENS loses the oldest. Only here is the
 * secret ever known. */
void device_issue_token(struct db_tx *tx, int64_t player, struct token *token,
                        char secret[TOKEN_SIZE]);

/* Oldest first; returns how many. */
int device_list_tokens(struct db_tx *tx, int64_t player, struct token tokens[MAX_TOKENS]);

/* Shuts a device out: its token, any link code that it could have asked for, and its streams. */
enum device_refusal device_revoke_token(struct db_tx *tx, int64_t player, const char *token_id);

/* Replaces the player's link code, and returns when the new one expires. */
int64_t device_make_link_code(struct db_tx *tx, int64_t player, char code[LINK_CODE_SIZE]);

/* Uses up a link code, and gives the player for whom a token may then be issued. */
enum device_refusal device_redeem_link_code(struct db_tx *tx, const char *code,
                                            struct player *player);

#endif
