/* Games and their moves; records, leaderboards and moderation. */
#include "db/migrations/version_2.h"
#include "db/packing.h"
#include "db/sql/sql.h"

/* See db/changes.h. The open block holds the changes from open_block_seq on. */
static const char *const blocks[] = {
    "ALTER TABLE games ADD COLUMN open_block_seq INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD COLUMN open_block BLOB",
    "CREATE TABLE change_blocks ("
    " game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    " first_seq INTEGER NOT NULL,"
    " changes BLOB NOT NULL,"
    " PRIMARY KEY (game, first_seq)) STRICT, WITHOUT ROWID",
    NULL,
};

/* In version 1 a flip has two bytes, the high one first, with the link above the flipped bits. */
static void take_old_change(struct sql_rows *row, struct change *change)
{
    struct digest request = {0};
    uint8_t delta[2 * HASHI_MAX_LINKS];
    change->seq = (int)sql_take_int(row);
    change->kind = (enum change_kind)sql_take_int(row);
    sql_copy_blob(row, &request, sizeof request);
    change->fingerprint = change->kind == CHANGE_MOVE ? fingerprint_of(request) : 0;
    change->below = (int)sql_take_int(row);
    change->made_at = sql_take_int(row);
    change->flip_count = (int)sql_copy_blob(row, delta, sizeof delta) / 2;
    const uint8_t *pair = delta;
    for (int i = 0; i < change->flip_count; i++, pair += 2)
        change->flips[i] = (struct flip){(uint16_t)(pair[0] << 6 | pair[1] >> 2), pair[1] & 3};
}

/* A game that was abandoned for being idle has a seq, but no changes. */
static void pack_history(struct db_tx *tx, int64_t game, int last_seq)
{
    struct sql_rows *rows = sql_select(tx,
                                       "SELECT seq, kind, request, below, made_at, delta"
                                       " FROM changes WHERE game = $1 ORDER BY seq",
                                       sql_int(game));
    uint8_t block[FULL_BLOCK_SIZE + MAX_PACKED_SIZE];
    size_t size = 0;
    int first_seq = 0;
    struct change change;
    for (int64_t previous_at = 0; sql_next(rows); previous_at = change.made_at) {
        take_old_change(rows, &change);
        if (size == 0)
            first_seq = change.seq;
        size += change_pack(&change, size ? previous_at : 0, block + size);
        if (size >= FULL_BLOCK_SIZE) {
            sql_send(tx, "INSERT INTO change_blocks (game, first_seq, changes) VALUES ($1, $2, $3)",
                     sql_int(game), sql_int(first_seq), sql_blob(block, size));
            size = 0;
        }
    }
    sql_send(tx, "UPDATE games SET open_block_seq = $2, open_block = $3 WHERE id = $1",
             sql_int(game), sql_int(size ? first_seq : last_seq + 1), sql_blob(block, size));
}

static void pack_histories(struct db_tx *tx, struct db_batch batch)
{
    struct sql_rows *rows =
        sql_select(tx, "SELECT id, seq FROM games WHERE id BETWEEN $1 AND $2 AND seq > 0",
                   sql_int(batch.first), sql_int(batch.last));
    while (sql_next(rows)) {
        int64_t game = sql_take_int(rows);
        pack_history(tx, game, (int)sql_take_int(rows));
    }
}

static const char *const lists_and_sweeps[] = {
    "DROP TABLE changes",
    "DROP INDEX games_by_player",
    "CREATE INDEX games_solved ON games (player, id) WHERE score_ms IS NOT NULL",
    "CREATE INDEX games_unsolved ON games (player, id) WHERE score_ms IS NULL",

    /* See server/game/moderation.h. Only a player who is being erased has an external_hash. */
    "ALTER TABLE players ADD COLUMN sweep INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN sweep_before INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN external_hash BLOB",
    "CREATE INDEX players_with_sweep ON players (sweep) WHERE sweep > 0",
    "CREATE INDEX players_erased ON players (external_hash) WHERE external_hash IS NOT NULL",
    NULL,
};

/* The first games that were solved, each under its kind and under the kind 0. */
#define WITH_SOLVES                                                                            \
    "WITH solves AS (SELECT g.*, by_kind * ((p.width * 128 + p.height) * 4 + p.grade) AS kind" \
    " FROM games g JOIN puzzles p ON p.id = g.puzzle"                                          \
    " CROSS JOIN (SELECT 0 AS by_kind UNION ALL SELECT 1) AS twice"                            \
    " WHERE g.attempt = 1 AND g.score_ms IS NOT NULL) "

/* See db/records.c. The unranked_reason 3 is that of a solve which was too fast. */
static const char *const records[] = {
    "ALTER TABLE games ADD COLUMN is_timed INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET is_timed = 1"
    " WHERE attempt = 1 AND score_ms IS NOT NULL AND unranked_reason <> 3",

    "ALTER TABLE players ADD COLUMN games_started INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN games_solved INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN hints_used INTEGER NOT NULL DEFAULT 0",
    "UPDATE players SET (games_started, games_solved, hints_used) ="
    " (SELECT count(*), count(score_ms), coalesce(sum(g.hints_used), 0)"
    "  FROM games g WHERE g.player = players.id)",

    "CREATE TABLE times ("
    " player INTEGER NOT NULL REFERENCES players,"
    " kind INTEGER NOT NULL,"
    " score_ms INTEGER NOT NULL,"
    " game INTEGER NOT NULL,"
    " PRIMARY KEY (player, kind, score_ms, game)) STRICT, WITHOUT ROWID",
    WITH_SOLVES "INSERT INTO times SELECT player, kind, score_ms, id FROM solves"
                " WHERE is_timed = 1 AND hidden = 0",

    "CREATE TABLE records ("
    " player INTEGER NOT NULL REFERENCES players,"
    " kind INTEGER NOT NULL,"
    " solved INTEGER NOT NULL,"
    " timed INTEGER NOT NULL DEFAULT 0,"
    " middle_ms INTEGER NOT NULL DEFAULT 0,"
    " middle_game INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (player, kind)) STRICT, WITHOUT ROWID",
    WITH_SOLVES "INSERT INTO records (player, kind, solved)"
                " SELECT player, kind, count(*) FROM solves GROUP BY player, kind",
    "UPDATE records SET timed = placed.timed, middle_ms = score_ms, middle_game = game"
    " FROM (SELECT *, count(*) OVER kinds AS timed,"
    "  row_number() OVER (kinds ORDER BY score_ms, game) AS place"
    "  FROM times WINDOW kinds AS (PARTITION BY player, kind)) AS placed"
    " WHERE place = (placed.timed + 1) / 2"
    " AND records.player = placed.player AND records.kind = placed.kind",
    NULL,
};

/* Within a run of dates, a date minus its place among the player's dates stays the same. */
static const char *const streaks[] = {
    "CREATE TABLE streaks ("
    " player INTEGER NOT NULL REFERENCES players,"
    " last_day INTEGER NOT NULL,"
    " first_day INTEGER NOT NULL,"
    " PRIMARY KEY (player, last_day)) STRICT, WITHOUT ROWID",
    "INSERT INTO streaks SELECT player, max(day), min(day) FROM"
    " (SELECT g.player, d.day,"
    "  d.day - dense_rank() OVER (PARTITION BY g.player ORDER BY d.day) AS run"
    "  FROM games g JOIN dailies d ON d.puzzle = g.puzzle WHERE g.on_time = 1) AS days"
    " GROUP BY player, run",

    "ALTER TABLE players ADD COLUMN best_streak INTEGER NOT NULL DEFAULT 0",
    "UPDATE players SET best_streak ="
    " (SELECT max(last_day - first_day + 1) FROM streaks WHERE player = players.id)"
    " WHERE id IN (SELECT player FROM streaks)",
    NULL,
};

const struct migration_step version_2_games[] = {
    {blocks, "games", pack_histories}, {lists_and_sweeps}, {records}, {streaks}, {0},
};
