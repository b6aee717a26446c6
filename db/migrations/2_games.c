/* Games and their moves; records, leaderboards and moderation. */
#include "db/migrations/version_2.h"

const struct migration_step version_2_games[] = {
    {0},
};
