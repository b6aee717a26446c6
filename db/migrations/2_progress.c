/* Pauses, skill and the hints taken. */
#include "db/migrations/version_2.h"

static const char *const tables[] = {
    /* paused_at is 0 while the game's clock runs; paused_ms is the sum of the pauses before. */
    "ALTER TABLE games ADD COLUMN paused_at INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN paused_ms INTEGER NOT NULL DEFAULT 0",
    NULL,
};

const struct migration_step version_2_progress[] = {
    {tables},
    {0},
};
