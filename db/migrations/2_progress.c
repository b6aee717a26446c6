/* Pauses, skill and the hints taken. */
#include "db/migrations/version_2.h"

static const char *const tables[] = {
    /* paused_at is 0 while the game's clock runs; paused_ms is the sum of the pauses before. */
    "ALTER TABLE games ADD COLUMN paused_at INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0",

    /* See db/skills.h. */
    "CREATE TABLE skills ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " games INTEGER NOT NULL,"
    " rated_at INTEGER NOT NULL,"
    " day INTEGER NOT NULL,"
    " mean INTEGER NOT NULL,"
    " deviation INTEGER NOT NULL,"
    " PRIMARY KEY (player, games)) STRICT, WITHOUT ROWID",
    NULL,
};

const struct migration_step version_2_progress[] = {
    {tables},
    {0},
};
