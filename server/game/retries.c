#include "server/game/retries.h"

#include "db/base/days.h"

enum { KEY_LIFE_MS = MS_PER_DAY, KEYS_CLEARED_AT_ONCE = 50 };

bool retry_find(struct db_tx *tx, int64_t player, enum made_kind kind, const char *key,
                char made[ID_SIZE])
{
    return key && retries_get(tx, (struct retry_key){player, kind, digest_of_text(key)}, made);
}

void retry_remember(struct db_tx *tx, int64_t player, enum made_kind kind, const char *key,
                    const char *made)
{
    if (key)
        retries_put(tx, (struct retry_key){player, kind, digest_of_text(key)}, made,
                    db_now(tx) + KEY_LIFE_MS);
}

bool retry_clear_expired(struct db_tx *tx)
{
    return retries_delete_expired(tx, KEYS_CLEARED_AT_ONCE) > 0;
}
