#include "server/game/upgrade.h"

#include "db/settings.h"
#include "server/game/calendar.h"
#include "server/game/skill.h"
#include "server/game/stats.h"

/* The fills that follow may turn times into dates. If the system lacks the zone, they would store
 * wrong ones. */
static void use_stored_zone(struct db_tx *tx, struct db_batch unused)
{
    (void)unused;
    struct settings settings;
    if (settings_load(tx, &settings) && !calendar_use_zone(settings.timezone))
        db_fail(tx, "this system lacks the database's time zone; " CALENDAR_ZONE_ADVICE);
}

const struct db_backfill upgrade_backfills[] = {
    {2, NULL, use_stored_zone},
    {2, "games", skill_count_old_games},
    {2, "players", stats_count_old_players},
    {0},
};
