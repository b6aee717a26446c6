#include "server/game/streaks.h"

#include "db/games.h"
#include "db/streaks.h"
#include "server/game/calendar.h"
#include "server/game/scoring.h"

/* Runs never touch, so no more than two of them reach into any three days. */
enum { NEARBY_RUNS = 2 };

static bool can_still_solve(struct db_tx *tx, int64_t player, int day)
{
    int64_t started_at = games_open_daily_start(tx, player, day);
    return started_at && scoring_is_on_time(day, started_at, db_now(tx));
}

struct streaks streaks_of(struct db_tx *tx, int64_t player)
{
    int yesterday = calendar_day(db_now(tx)) - 1;
    struct streaks streaks = {.best = streaks_longest(tx, player)};
    struct run runs[NEARBY_RUNS];
    for (int i = 0, count = streaks_from(tx, player, yesterday - 1, runs, NEARBY_RUNS); i < count;
         i++) {
        int length = runs[i].last_day - runs[i].first_day + 1;
        if (length > streaks.current &&
            (runs[i].last_day >= yesterday || can_still_solve(tx, player, yesterday)))
            streaks.current = length;
    }
    return streaks;
}

void streak_count_day(struct db_tx *tx, int64_t player, int day)
{
    struct run joined = {day, day}, runs[NEARBY_RUNS];
    int count = streaks_from(tx, player, day - 1, runs, NEARBY_RUNS);
    for (int i = 0; i < count && runs[i].first_day <= day + 1; i++) {
        if (runs[i].first_day < joined.first_day)
            joined.first_day = runs[i].first_day;
        if (runs[i].last_day > joined.last_day)
            joined.last_day = runs[i].last_day;
    }
    streaks_put(tx, player, joined);
}
