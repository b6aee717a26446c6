#include "db/tokens.h"

#include "db/sql/sql.h"

void tokens_add(struct db_tx *tx, int64_t player, struct token *token, char secret[TOKEN_SIZE])
{
    secret_make(secret, TOKEN_SIZE);
    secret_make(token->id, sizeof token->id);
    token->created_at = db_now(tx);
    struct digest hash = digest_of_text(secret);
    sql_run(tx,
            "INSERT INTO tokens (public_id, player, hash, created_at, device)"
            " VALUES ($1, $2, $3, $4, $5)",
            sql_text(token->id), sql_int(player), sql_blob(&hash, sizeof hash),
            sql_int(token->created_at), sql_text(token->device));
}

void tokens_delete_nth_newest(struct db_tx *tx, int64_t player, int nth)
{
    sql_run(tx,
            "DELETE FROM tokens WHERE id ="
            " (SELECT id FROM tokens WHERE player = $1 ORDER BY id + 0 DESC LIMIT 1 OFFSET $2)",
            sql_int(player), sql_int(nth - 1));
}

static void take_token(struct sql_rows *row, struct token *token)
{
    sql_copy_text(row, token->id, sizeof token->id);
    token->created_at = sql_take_int(row);
}

/* The token is read under its player's lock, since it may be revoked while we wait for that. */
struct sql_rows *tokens_ask(struct db_tx *tx, const char *secret)
{
    struct digest hash = digest_of_text(secret);
    sql_lock_found(tx, SQL_LOCK_PLAYER, "SELECT player FROM tokens WHERE hash = $1",
                   sql_blob(&hash, sizeof hash));
    return sql_ask(tx,
                   "SELECT t.public_id, t.created_at," PLAYER_COLUMNS
                   "FROM tokens t JOIN players o ON o.id = t.player WHERE t.hash = $1",
                   sql_blob(&hash, sizeof hash));
}

bool tokens_identify(struct sql_rows *row, struct token *token, struct player *player)
{
    if (!sql_next(row))
        return false;
    take_token(row, token);
    player_take(row, player);
    return true;
}

bool tokens_delete(struct db_tx *tx, int64_t player, const char *id)
{
    return sql_run(tx, "DELETE FROM tokens WHERE player = $1 AND public_id = $2", sql_int(player),
                   sql_text(id)) > 0;
}

int tokens_list(struct db_tx *tx, int64_t player, struct token *tokens, int capacity)
{
    struct sql_rows *rows = sql_select(
        tx, "SELECT public_id, created_at, device FROM tokens WHERE player = $1 ORDER BY id + 0",
        sql_int(player));
    int count = 0;
    for (; count < capacity && sql_next(rows); count++) {
        take_token(rows, &tokens[count]);
        sql_copy_text(rows, tokens[count].device, sizeof tokens[count].device);
    }
    return count;
}

void link_codes_put(struct db_tx *tx, int64_t player, const char *code, int64_t expires_at)
{
    struct digest hash = digest_of_text(code);
    sql_run(tx,
            "INSERT INTO link_codes (hash, player, expires_at) VALUES ($1, $2, $3)"
            " ON CONFLICT (player) DO UPDATE SET hash = $1, expires_at = $3",
            sql_blob(&hash, sizeof hash), sql_int(player), sql_int(expires_at));
}

void link_codes_delete(struct db_tx *tx, int64_t player)
{
    sql_run(tx, "DELETE FROM link_codes WHERE player = $1", sql_int(player));
}

/* The code is deleted under its player's lock, so a revocation cannot slip in between. */
bool link_codes_take(struct db_tx *tx, const char *code, struct player *player)
{
    struct digest hash = digest_of_text(code);
    int64_t id = sql_number(tx, "SELECT player FROM link_codes WHERE hash = $1 AND expires_at > $2",
                            sql_blob(&hash, sizeof hash), sql_int(db_now(tx)));
    return id && players_get(tx, id, player) &&
           sql_run(tx, "DELETE FROM link_codes WHERE hash = $1", sql_blob(&hash, sizeof hash)) > 0;
}

void link_codes_clear_expired(struct db_tx *tx)
{
    sql_run(tx, "DELETE FROM link_codes WHERE expires_at <= $1", sql_int(db_now(tx)));
}
