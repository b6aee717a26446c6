/* Pauses, skill and the hints taken. */
#include "db/migrations/version_2.h"

static const char *const tables[] = {
    /* paused_at is 0 while the game's clock runs; paused_ms is the sum of the pauses before. */
    "ALTER TABLE games ADD COLUMN paused_at INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0",

    "CREATE INDEX games_by_deadline ON games (deadline)"
    " WHERE ended_at IS NULL AND deadline IS NOT NULL",

    /* See db/skills.h. */
    "CREATE TABLE skills ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " games INTEGER NOT NULL,"
    " rated_at INTEGER NOT NULL,"
    " day INTEGER NOT NULL,"
    " mean INTEGER NOT NULL,"
    " deviation INTEGER NOT NULL,"
    " PRIMARY KEY (player, games)) STRICT, WITHOUT ROWID",

    /* See db/hints.h. The two tables of counts follow from hints. */
    "CREATE TABLE hints ("
    " game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    " number INTEGER NOT NULL,"
    " link INTEGER NOT NULL,"
    " technique INTEGER NOT NULL,"
    " pattern INTEGER NOT NULL,"
    " taken_at INTEGER NOT NULL,"
    " PRIMARY KEY (game, number)) STRICT, WITHOUT ROWID",

    "CREATE TABLE player_hint_counts ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " technique INTEGER NOT NULL,"
    " pattern INTEGER NOT NULL,"
    " hints INTEGER NOT NULL,"
    " PRIMARY KEY (player, technique, pattern)) STRICT, WITHOUT ROWID",

    "CREATE TABLE puzzle_hint_counts ("
    " puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,"
    " link INTEGER NOT NULL,"
    " technique INTEGER NOT NULL,"
    " hints INTEGER NOT NULL,"
    " PRIMARY KEY (puzzle, link, technique)) STRICT, WITHOUT ROWID",
    NULL,
};

const struct migration_step version_2_progress[] = {
    {tables},
    {0},
};
