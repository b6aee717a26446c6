/* The service's clock; db/clocks.h explains the columns. */
#include "db/migrations/version_2.h"

static const char *const tables[] = {
    "CREATE TABLE clock ("
    " only_row INTEGER NOT NULL PRIMARY KEY,"
    " boot_id TEXT NOT NULL,"
    " boot_time INTEGER NOT NULL,"
    " skew INTEGER NOT NULL,"
    " stepped_at INTEGER NOT NULL,"
    " written_at INTEGER NOT NULL) STRICT",

    "CREATE TABLE calendar_steps ("
    " since INTEGER NOT NULL PRIMARY KEY,"
    " skew INTEGER NOT NULL) STRICT",
    NULL,
};

const struct migration_step version_2_clock[] = {
    {tables},
    {0},
};
