/* Puzzles, dailies and the stock; leagues, races and devices. */
#include "db/migrations/version_2.h"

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

const struct migration_step version_2_contests[] = {
    {leagues_races_and_devices},
    {dailies},
    {0},
};
