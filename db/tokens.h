/* Bearer tokens, and the codes that give one to another device.
 *
 * Only hashes are stored, and a secret is looked up by its hash, so the time that a look-up takes
 * tells nothing of any secret.
 */
#ifndef DB_TOKENS_H
#define DB_TOKENS_H

#include "db/players.h"

enum { MAX_TOKENS = 50, LINK_CODE_LIFE_MS = 10 * 60 * 1000 };

struct token {
    char id[ID_SIZE];
    int64_t created_at;
};

/* Past MAX_TOKENS, the player's oldest is revoked. */
void tokens_issue(struct db_tx *tx, int64_t player, struct token *token, char secret[TOKEN_SIZE]);
bool tokens_identify(struct db_tx *tx, const char *secret, struct token *token,
                     struct player *player);
bool tokens_revoke(struct db_tx *tx, int64_t player, const char *id);

/* Oldest first; returns how many. */
int tokens_list(struct db_tx *tx, int64_t player, struct token tokens[MAX_TOKENS]);

/* Replaces the player's code, and returns when it expires. */
int64_t link_codes_issue(struct db_tx *tx, int64_t player, char code[LINK_CODE_SIZE]);
bool link_codes_redeem(struct db_tx *tx, const char *code, struct player *player);
void link_codes_clear_expired(struct db_tx *tx);

#endif
