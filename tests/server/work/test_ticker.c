#include <semaphore.h>

#include "server/work/ticker.h"
#include "tests/support/test.h"

enum { NEVER_MS = 3600000 };

static sem_t began, may_end;
static int runs, pieces;

static bool chore(void *is_held)
{
    sem_post(&began);
    if (*(bool *)is_held)
        sem_wait(&may_end);
    return ++runs < pieces;
}

static struct ticker *start(int interval_ms, bool is_held)
{
    static bool held;
    held = is_held;
    runs = 0;
    sem_init(&began, 0, 0);
    sem_init(&may_end, 0, 0);
    return ticker_start((struct ticker_options){
        .name = "test", .interval_ms = interval_ms, .chore = chore, .context = &held});
}

static void await_runs(int count)
{
    for (int i = 0; i < count; i++)
        sem_wait(&began);
}

TEST(it_runs_at_its_start_until_the_chore_is_done_and_when_nudged)
{
    pieces = 3;
    struct ticker *ticker = start(NEVER_MS, false);
    await_runs(3);
    ticker_nudge(ticker);
    await_runs(1);
    ticker_stop(ticker);
    ck_assert_int_eq(runs, 4);
}
END_TEST

TEST(it_runs_at_its_interval)
{
    pieces = 0;
    struct ticker *ticker = start(1, false);
    await_runs(5);
    ticker_stop(ticker);
    ck_assert_int_ge(runs, 5);
}
END_TEST

TEST(nudges_during_the_chore_make_it_run_once_more)
{
    pieces = 0;
    struct ticker *ticker = start(NEVER_MS, true);
    await_runs(1);
    ticker_nudge(ticker);
    ticker_nudge(ticker);
    sem_post(&may_end);
    await_runs(1);
    sem_post(&may_end);
    ticker_stop(ticker);
    ck_assert_int_eq(runs, 2);
}
END_TEST

TEST(stopping_does_not_wait_for_the_whole_chore)
{
    pieces = 2000000000;
    struct ticker *ticker = start(NEVER_MS, false);
    await_runs(2);
    ticker_stop(ticker);
    ck_assert_int_lt(runs, pieces);
}
END_TEST
