#include "db/retries.h"

#include "db/sql/sql.h"

#define KEY(key) sql_int((key).player), sql_int((key).kind), sql_blob(&(key).hash, sizeof(key).hash)

bool retries_get(struct db_tx *tx, struct retry_key key, char made[ID_SIZE])
{
    struct sql_rows *row =
        sql_select(tx,
                   "SELECT made FROM retry_keys"
                   " WHERE player = $1 AND kind = $2 AND hash = $3 AND expires_at > $4",
                   KEY(key), sql_int(db_now(tx)));
    if (!sql_next(row))
        return false;
    sql_copy_text(row, made, ID_SIZE);
    return true;
}

void retries_put(struct db_tx *tx, struct retry_key key, const char *made, int64_t expires_at)
{
    sql_run(
        tx,
        "INSERT INTO retry_keys (player, kind, hash, made, expires_at) VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT (player, kind, hash) DO UPDATE SET made = $4, expires_at = $5",
        KEY(key), sql_text(made), sql_int(expires_at));
}

int retries_delete_expired(struct db_tx *tx, int most)
{
    return (int)sql_run(tx,
                        "DELETE FROM retry_keys WHERE expires_at <= $1 AND id IN"
                        " (SELECT id FROM retry_keys WHERE expires_at <= $1 LIMIT $2)",
                        sql_int(db_now(tx)), sql_int(most));
}
