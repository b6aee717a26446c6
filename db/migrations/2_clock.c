/* The service's clock. */
#include "db/migrations/version_2.h"

const struct migration_step version_2_clock[] = {
    {0},
};
