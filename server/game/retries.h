/* Making a league or a race only once, although the request may be sent again after a lost reply.
 *
 * The client chooses a key for the request. For a day, that key of that player stands for what it
 * made. A NULL key is a request without one, which is never taken for a retry. The player's lock
 * keeps two requests with one key from both making something.
 */
#ifndef SERVER_GAME_RETRIES_H
#define SERVER_GAME_RETRIES_H

#include "db/retries.h"

enum { MAX_RETRY_KEY_LENGTH = 255 };

/* Gives the public ID of what the key has made; false if it has made nothing. */
bool retry_find(struct db_tx *tx, int64_t player, enum made_kind kind, const char *key,
                char made[ID_SIZE]);
void retry_remember(struct db_tx *tx, int64_t player, enum made_kind kind, const char *key,
                    const char *made);

/* Deletes some expired keys; false if there were none. */
bool retry_clear_expired(struct db_tx *tx);

#endif
