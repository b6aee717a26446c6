/* Pauses, skill and the hints taken. */
#include "db/migrations/version_2.h"

const struct migration_step version_2_progress[] = {
    {0},
};
