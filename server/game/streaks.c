#include "server/game/streaks.h"

#include "db/records.h"
#include "server/game/calendar.h"

struct streaks streaks_of(struct db_tx *tx, int64_t player)
{
    struct sql_rows *rows = records_days_on_time(tx, player);
    struct streaks streaks = {0};
    int last_day = 0;
    for (int day; (day = records_next_day(rows)); last_day = day) {
        streaks.current = day == last_day + 1 ? streaks.current + 1 : 1;
        if (streaks.current > streaks.best)
            streaks.best = streaks.current;
    }
    if (last_day < calendar_day(db_now(tx)) - 1)
        streaks.current = 0;
    return streaks;
}
