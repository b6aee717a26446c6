/* The editor's desk, and the feed of events. */
#include "db/migrations/version_2.h"

const struct migration_step version_2_desk[] = {
    {0},
};
