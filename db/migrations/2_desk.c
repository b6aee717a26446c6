/* The editor's desk, and the feed of events. */
#include <string.h>

#include "db/migrations/version_2.h"
#include "db/search.h"
#include "db/sql/sql.h"

#define EVENTS_TABLE(name)     \
    "CREATE TABLE " name " ("  \
    " id INTEGER PRIMARY KEY," \
    " type INTEGER NOT NULL,"  \
    " at INTEGER NOT NULL,"    \
    " player TEXT,"            \
    " subject TEXT NOT NULL,"  \
    " name TEXT NOT NULL,"     \
    " day INTEGER NOT NULL,"   \
    " value INTEGER NOT NULL) STRICT"

/* See db/events.h. */
static const char *const feed[] = {
    EVENTS_TABLE("events"),
    "CREATE INDEX events_by_type ON events (type, id)",
    "CREATE INDEX events_by_player ON events (player, id) WHERE player IS NOT NULL",
    EVENTS_TABLE("pending_events"),

    "ALTER TABLE races ADD COLUMN is_reported INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX races_unreported ON races (ends_at) WHERE is_reported = 0",
    NULL,
};

/* The feed begins with the upgrade, so it tells of no race that was over by then. */
static void pass_over_old_races(struct db_tx *tx, struct db_batch batch)
{
    sql_send(tx,
             "UPDATE races SET is_reported = 1 WHERE id BETWEEN $1 AND $2 AND ends_at + 0 <= $3",
             sql_int(batch.first), sql_int(batch.last), sql_int(db_now(tx)));
}

/* See db/stats.h. A backfill fills day_counts, since dates depend on the time zone. */
static const char *const counts[] = {
    "CREATE TABLE puzzle_counts ("
    " puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,"
    " stripe INTEGER NOT NULL,"
    " started INTEGER NOT NULL,"
    " solved INTEGER NOT NULL,"
    " PRIMARY KEY (puzzle, stripe)) STRICT, WITHOUT ROWID",
    "INSERT INTO puzzle_counts"
    " SELECT puzzle, 0, count(*), count(score_ms) FROM games GROUP BY puzzle",

    "CREATE TABLE day_counts ("
    " day INTEGER NOT NULL,"
    " stripe INTEGER NOT NULL,"
    " new_players INTEGER NOT NULL,"
    " active_players INTEGER NOT NULL,"
    " started INTEGER NOT NULL,"
    " solved INTEGER NOT NULL,"
    " PRIMARY KEY (day, stripe)) STRICT, WITHOUT ROWID",

    /* The latest date on which the player was counted as active. */
    "ALTER TABLE players ADD COLUMN counted_day INTEGER NOT NULL DEFAULT 0",
    NULL,
};

/* See db/search.h. */
static const char *const names[] = {
    "ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN search_key BLOB",
    "ALTER TABLE leagues ADD COLUMN search_key BLOB",
    NULL,
};

static void fill_keys(struct db_tx *tx, struct sql_rows *ids_and_names, const char *update)
{
    while (sql_next(ids_and_names)) {
        int64_t id = sql_take_int(ids_and_names);
        struct search_key key = search_key_of(tx, sql_take_text(ids_and_names));
        sql_send_with(tx, update,
                      (const struct sql_value[]){
                          sql_int(id), sql_blob(key.text, strlen(key.text)), {.type = SQL_END}});
    }
}

static void fill_player_keys(struct db_tx *tx, struct db_batch batch)
{
    fill_keys(tx,
              sql_select(tx, "SELECT id, name FROM players WHERE id BETWEEN $1 AND $2",
                         sql_int(batch.first), sql_int(batch.last)),
              "UPDATE players SET search_key = $2 WHERE id = $1");
}

static void fill_league_keys(struct db_tx *tx, struct db_batch batch)
{
    fill_keys(tx,
              sql_select(tx, "SELECT id, name FROM leagues WHERE id BETWEEN $1 AND $2",
                         sql_int(batch.first), sql_int(batch.last)),
              "UPDATE leagues SET search_key = $2 WHERE id = $1");
}

static const char *const name_indexes[] = {
    "CREATE INDEX players_by_name ON players (search_key, id)",
    "CREATE INDEX leagues_by_name ON leagues (search_key, id)",
    NULL,
};

const struct migration_step version_2_desk[] = {
    {feed, "races", pass_over_old_races}, {counts},       {names, "players", fill_player_keys},
    {NULL, "leagues", fill_league_keys},  {name_indexes}, {0},
};
