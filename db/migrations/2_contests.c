/* Puzzles, dailies and the stock; leagues, races and devices. */
#include "db/migrations/version_2.h"

#include <string.h>

#include "db/puzzles.h"
#include "db/sql/sql.h"

static const char *const leagues_races_and_devices[] = {
    "ALTER TABLE tokens ADD COLUMN device TEXT NOT NULL DEFAULT ''",

    /* Those who were put out of a league since its code was last changed. */
    "CREATE TABLE league_removals ("
    " league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,"
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " PRIMARY KEY (league, player)) STRICT, WITHOUT ROWID",
    "CREATE INDEX league_removals_by_player ON league_removals (player)",

    /* A race is on a member's list until this time: the greatest integer in a lobby, the race's end
     * after its start, and 0 once the member has left. So the list is found without walking through
     * all the races that a player has ever been in. */
    "ALTER TABLE race_members ADD COLUMN listed_until INTEGER NOT NULL DEFAULT 0",
    "UPDATE race_members SET listed_until ="
    " (SELECT coalesce(ends_at, 9223372036854775807) FROM races WHERE id = race_members.race)"
    " WHERE NOT EXISTS (SELECT 1 FROM races r JOIN games g ON g.puzzle = r.puzzle"
    "  WHERE r.id = race_members.race AND g.player = race_members.player AND g.race = r.id"
    "  AND g.ended_at IS NOT NULL AND g.score_ms IS NULL)",
    "CREATE INDEX race_members_listed ON race_members (player, listed_until)",

    /* made is the public ID of a league or a race, which may since have gone. */
    "CREATE TABLE retry_keys ("
    " id INTEGER PRIMARY KEY,"
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " kind INTEGER NOT NULL,"
    " hash BLOB NOT NULL,"
    " made TEXT NOT NULL,"
    " expires_at INTEGER NOT NULL,"
    " UNIQUE (player, kind, hash)) STRICT",
    "CREATE INDEX retry_keys_by_expiry ON retry_keys (expires_at)",
    NULL,
};

static const char *const dailies[] = {
    "ALTER TABLE dailies ADD COLUMN title TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE dailies ADD COLUMN author TEXT NOT NULL DEFAULT ''",

    /* Each row holds from its first day until the next row's. sizes has a bit for each size. */
    "CREATE TABLE daily_sizes ("
    " first_day INTEGER NOT NULL,"
    " sizes INTEGER NOT NULL,"
    " PRIMARY KEY (first_day)) STRICT, WITHOUT ROWID",
    NULL,
};

/* A rating is in tenths, and techniques is a hashi_technique_set. */
static const char *const ratings[] = {
    "ALTER TABLE puzzles ADD COLUMN rating INTEGER NOT NULL DEFAULT 10",
    "ALTER TABLE puzzles ADD COLUMN techniques INTEGER NOT NULL DEFAULT 0",
    NULL,
};

static hashi_status rate_row(struct sql_rows *row, int *rating, hashi_technique_set *techniques)
{
    const char *clues = sql_take_text(row);
    hashi_puzzle *puzzle;
    hashi_status status = hashi_read(clues, strlen(clues), &puzzle, NULL);
    if (status != HASHI_OK)
        return status;
    size_t size;
    const uint8_t *solution = sql_take_blob(row, &size);
    if (!puzzles_is_solution(puzzle, solution, size))
        status = HASHI_INVALID;
    if (status == HASHI_OK)
        status = hashi_rate(puzzle, solution, NULL, rating);
    if (status == HASHI_OK)
        status = hashi_techniques_used(puzzle, solution, NULL, techniques);
    hashi_puzzle_free(puzzle);
    return status;
}

/* A damaged puzzle keeps the defaults. It must not stop the upgrade, and gadoji check names it. */
static void rate_puzzles(struct db_tx *tx, struct db_batch batch)
{
    struct sql_rows *rows =
        sql_select(tx, "SELECT id, clues, solution FROM puzzles WHERE id BETWEEN $1 AND $2",
                   sql_int(batch.first), sql_int(batch.last));
    while (sql_next(rows)) {
        int64_t id = sql_take_int(rows);
        int rating;
        hashi_technique_set techniques;
        hashi_status status = rate_row(rows, &rating, &techniques);
        if (status == HASHI_NO_MEMORY)
            db_fail(tx, "out of memory");
        if (status == HASHI_OK)
            sql_run(tx, "UPDATE puzzles SET rating = $2, techniques = $3 WHERE id = $1",
                    sql_int(id), sql_int(rating), sql_int(techniques));
    }
}

/* The stock starts anew, since the first generator's puzzles are thinner than ours. They stay in
 * the table of puzzles, so every ID that was served stays valid.
 *
 * The slots run from 0 without gaps, so the highest gives the total. See db/stock.h for the lots.
 */
static const char *const stock[] = {
    "DROP TABLE stock",
    "CREATE TABLE stock ("
    " slot INTEGER NOT NULL,"
    " puzzle INTEGER NOT NULL UNIQUE REFERENCES puzzles,"
    " width INTEGER NOT NULL,"
    " height INTEGER NOT NULL,"
    " grade INTEGER NOT NULL,"
    " techniques INTEGER NOT NULL,"
    " lot INTEGER NOT NULL,"
    " rated_lot INTEGER NOT NULL,"
    " PRIMARY KEY (slot)) STRICT, WITHOUT ROWID",
    "CREATE INDEX stock_by_grade ON stock (width, height, grade, lot, techniques, puzzle)",
    "CREATE INDEX stock_by_rating ON stock (width, height, rated_lot, grade, techniques, puzzle)",

    /* Hard puzzles that were made ahead, and are not yet in the table of puzzles. */
    "CREATE TABLE reserve ("
    " id INTEGER PRIMARY KEY,"
    " width INTEGER NOT NULL,"
    " height INTEGER NOT NULL,"
    " clues TEXT NOT NULL) STRICT",
    NULL,
};

const struct migration_step version_2_contests[] = {
    {leagues_races_and_devices}, {dailies}, {ratings, "puzzles", rate_puzzles}, {stock}, {0},
};
