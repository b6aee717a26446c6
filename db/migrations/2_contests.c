/* Puzzles, dailies and the stock; leagues, races and devices. */
#include "db/migrations/version_2.h"

const struct migration_step version_2_contests[] = {
    {0},
};
