#include "server/game/upgrade.h"

const struct db_backfill upgrade_backfills[] = {
    {0},
};
