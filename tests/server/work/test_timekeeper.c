#include "server/work/timekeeper.h"

#include <stdatomic.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/log_capture.h"
#include "tests/support/service/play.h"

static _Atomic int64_t system_error;

static int64_t read_uptime(void *unused)
{
    (void)unused;
    return clock_now();
}

static int64_t read_system_clock(void *unused)
{
    return read_uptime(unused) + system_error;
}

/* A timekeeper looks as it starts, so each call is at least one look. */
static json_t *log_of_a_look(struct clock_watch *watch)
{
    log_capture_begin();
    ticker_stop(timekeeper_start(watch));
    return kept(log_capture_end());
}

TEST(a_step_is_logged_once_and_so_is_the_calendars_following_it)
{
    struct db_error error;
    struct db_options options = {scratch_db(), .clock = read_uptime,
                                 .system_clock = read_system_clock};
    struct clock_watch watch = {.db = db_open(&options, &error)};
    ck_assert(watch.db && clock_join(&watch));
    EXPECT_JSON(log_of_a_look(&watch), "[]");
    system_error = -MINUTES(10);
    EXPECT_JSON(log_of_a_look(&watch),
                "[{'level': 'warning', 'event': 'system_clock_stepped', 'by_ms': -600000}]");
    clock_advance(MINUTES(1));
    EXPECT_JSON(log_of_a_look(&watch), "[{'event': 'calendar_stepped', 'by_ms': -600000}]");
    db_close(watch.db);
}
END_TEST
