/* Steps of the system's clock, restarts, reboots and several daemons, on simulated machines. */
#include "server/game/clock.h"

#include <stdio.h>

#include "server/game/calendar.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"

/* True time passes by clock_advance. */
struct machine {
    const char *boot_id;
    int64_t booted_at;
    struct clock_watch watch;
    struct clock_news news; /* summed */
};

static const char *location;
static int64_t system_error; /* of the one system clock, as with PostgreSQL */
static struct machine first = {"first"}, second = {"second"};

static int64_t read_uptime(void *machine)
{
    return clock_now() - ((const struct machine *)machine)->booted_at;
}

static int64_t read_system_clock(void *unused)
{
    (void)unused;
    return clock_now() + system_error;
}

static void look(struct machine *machine)
{
    if (!machine->watch.db)
        return;
    struct clock_news news = clock_watch(&machine->watch);
    machine->news.system_step_ms += news.system_step_ms;
    machine->news.calendar_step_ms += news.calendar_step_ms;
}

static void stop(struct machine *machine)
{
    db_close(machine->watch.db);
    machine->watch = (struct clock_watch){0};
}

static void start(struct machine *machine)
{
    struct db_error error;
    struct db_options options = {location, .context = machine, .clock = read_uptime,
                                 .system_clock = read_system_clock};
    machine->watch.db = db_open(&options, &error);
    ck_assert_msg(machine->watch.db, "%s", error.message);
    snprintf(machine->watch.boot_id, BOOT_ID_SIZE, "%s", machine->boot_id);
    ck_assert(clock_join(&machine->watch));
    look(machine);
}

static void run_for(int seconds)
{
    for (int i = 0; i < seconds; i++) {
        clock_advance(SECONDS(1));
        look(&first);
        look(&second);
    }
}

static void reboot(struct machine *machine)
{
    machine->boot_id = "rebooted";
    machine->booted_at = clock_now();
}

static int64_t clock_error(const struct machine *machine)
{
    return db_clock(machine->watch.db) - clock_now();
}

static int64_t calendar_error(void)
{
    return calendar_utc(db_clock(first.watch.db)) - clock_now();
}

static void set_up(void)
{
    location = scratch_db();
    ck_assert(calendar_use_zone("UTC"));
    first.booted_at = clock_now() - DAYS(9);
    second.booted_at = clock_now() - MINUTES(5);
    start(&first);
}

static void tear_down(void)
{
    stop(&first);
    stop(&second);
}

FIXTURE(set_up, tear_down)

static const int64_t steps[] = {-MINUTES(10), DAYS(30), -DAYS(365 * 50), SECONDS(2)};

TEST_EACH(the_calendar_follows_a_step_after_a_minute_and_the_clock_never, LENGTH(steps))
{
    int64_t earlier = clock_now();
    system_error = steps[_i];
    run_for(1);
    ck_assert_int_eq(first.news.system_step_ms, steps[_i]);
    run_for(60);
    ck_assert_int_eq(calendar_error(), 0);
    run_for(4);
    ck_assert_int_eq(calendar_error(), steps[_i]);
    ck_assert_int_eq(first.news.calendar_step_ms, steps[_i]);
    ck_assert_int_eq(clock_error(&first), 0);
    ck_assert_int_eq(calendar_utc(earlier), earlier);
}
END_TEST

TEST(a_step_that_is_taken_back_within_a_minute_moves_no_date)
{
    system_error = DAYS(30);
    run_for(59);
    system_error = 0;
    run_for(70);
    ck_assert_int_eq(calendar_last_step().since, 0);
    ck_assert_int_eq(clock_error(&first), 0);
}
END_TEST

TEST_EACH(a_wrong_date_ends_a_minute_after_the_clock_is_right_or_with_a_restart, 2)
{
    int today = calendar_day(clock_now());
    system_error = DAYS(30);
    run_for(65);
    ck_assert_int_eq(calendar_day(db_clock(first.watch.db)), today + 30);
    system_error = 0;
    if (_i) {
        stop(&first);
        start(&first);
    } else {
        run_for(65);
    }
    ck_assert_int_eq(calendar_error(), 0);
    ck_assert_int_eq(calendar_start_of(today + 1), (int64_t)(today + 1) * MS_PER_DAY);
    ck_assert_int_eq(clock_error(&first), 0);
}
END_TEST

TEST_EACH(a_step_while_no_daemon_runs_moves_the_date_at_once_and_no_duration, LENGTH(steps))
{
    stop(&first);
    clock_advance(MINUTES(3));
    system_error = steps[_i];
    for (int restarts = 0; restarts < 2; restarts++) {
        start(&first);
        ck_assert_int_eq(clock_error(&first), 0);
        ck_assert_int_eq(calendar_error(), steps[_i]);
        ck_assert_int_eq(first.news.system_step_ms, steps[_i]);
        stop(&first);
    }
}
END_TEST

TEST(after_a_reboot_the_clock_goes_on_by_the_skew)
{
    system_error = -MINUTES(10);
    run_for(2);
    stop(&first);
    clock_advance(MINUTES(3));
    reboot(&first);
    start(&first);
    ck_assert_int_eq(clock_error(&first), 0);
}
END_TEST

TEST(after_a_reboot_into_the_past_the_clock_has_not_gone_back)
{
    run_for(100);
    int64_t last_seen = db_clock(first.watch.db);
    stop(&first);
    reboot(&first);
    system_error = -DAYS(365);
    start(&first);
    ck_assert_int_ge(db_clock(first.watch.db), last_seen);
    ck_assert_int_le(clock_error(&first), CLOCK_NOTE_INTERVAL_MS);
}
END_TEST

TEST_EACH(a_daemon_that_starts_after_a_step_has_the_clock_of_the_others, LENGTH(steps))
{
    system_error = steps[_i];
    run_for(1);
    start(&second);
    run_for(70);
    ck_assert_int_eq(clock_error(&first), 0);
    ck_assert_int_eq(clock_error(&second), 0);
    ck_assert_int_eq(calendar_error(), steps[_i]);
}
END_TEST

TEST_EACH(a_daemon_whose_machine_was_frozen_catches_up_with_the_others, 2)
{
    start(&second);
    run_for(5);
    second.booted_at += _i ? SECONDS(5) : MINUTES(10);
    run_for(3);
    ck_assert_int_eq(clock_error(&first), 0);
    ck_assert_int_eq(clock_error(&second), 0);
    run_for(70);
    ck_assert_int_eq(calendar_error(), 0);
}
END_TEST

TEST(what_is_too_small_for_a_step_is_made_up_by_a_thousandth)
{
    system_error = 50;
    run_for(20);
    ck_assert_int_eq(clock_error(&first), 20);
    run_for(60);
    ck_assert_int_eq(clock_error(&first), 49);
    ck_assert_int_eq(first.news.system_step_ms, 0);
}
END_TEST

TEST(an_instant_that_was_skipped_or_came_twice_has_one_time)
{
    ck_assert(calendar_add_step((struct calendar_step){.since = 1000, .skew = 5000}));
    ck_assert(calendar_add_step((struct calendar_step){.since = 3000, .skew = 4000}));
    ck_assert_int_eq(calendar_time_of_utc(999), 999);
    ck_assert_int_eq(calendar_time_of_utc(4000), 1000);
    ck_assert_int_eq(calendar_time_of_utc(6500), 1500);
    ck_assert_int_eq(calendar_time_of_utc(7500), 3500);
    ck_assert_int_eq(calendar_utc(2500), 7500);
}
END_TEST
