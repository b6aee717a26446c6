/* Bearer tokens, and the codes that give one to another device.
 *
 * Only hashes are stored, and a secret is looked up by its hash, so the time that a look-up takes
 * tells nothing of any secret.
 */
#ifndef DB_TOKENS_H
#define DB_TOKENS_H

#include "db/players.h"

struct token {
    char id[ID_SIZE];
    int64_t created_at;
    char device[NAME_SIZE]; /* what the client calls its device, or ""; tokens_identify skips it */
};

/* Stores a token for token->device, and fills in the rest of it and its secret. */
void tokens_add(struct db_tx *tx, int64_t player, struct token *token, char secret[TOKEN_SIZE]);

/* Asks for the token of a secret and its player, which tokens_identify then reads. In work that
 * writes it takes the player's lock. What is asked in between shares the round trip. */
struct sql_rows *tokens_ask(struct db_tx *tx, const char *secret);
bool tokens_identify(struct sql_rows *row, struct token *token, struct player *player);

/* Oldest first; returns how many. */
int tokens_list(struct db_tx *tx, int64_t player, struct token *tokens, int capacity);

/* False if the player has no token of this ID. */
bool tokens_delete(struct db_tx *tx, int64_t player, const char *id);

/* The newest is number 1. Does nothing if the player has fewer. */
void tokens_delete_nth_newest(struct db_tx *tx, int64_t player, int nth);

/* A player has one code at most, so this replaces any other. */
void link_codes_put(struct db_tx *tx, int64_t player, const char *code, int64_t expires_at);

/* Deletes a code that has not expired, and gives its player; false if there is no such code. */
bool link_codes_take(struct db_tx *tx, const char *code, struct player *player);

void link_codes_delete(struct db_tx *tx, int64_t player);
void link_codes_clear_expired(struct db_tx *tx);

#endif
