#include <semaphore.h>
#include <stdatomic.h>
#include <sys/resource.h>

#include "server/work/pool.h"
#include "tests/support/test.h"

enum { CAPACITY = 3, LEAST_PRIORITY = 19 };

static sem_t started, released;
static int done[16], done_count;

static void block(void *unused)
{
    (void)unused;
    sem_post(&started);
    sem_wait(&released);
}

static void note(void *number)
{
    done[done_count++] = *(int *)number;
}

/* Its one thread is busy until it is released. */
static struct pool *blocked_pool(struct pool_options options)
{
    sem_init(&started, 0, 0);
    sem_init(&released, 0, 0);
    options.name = "test";
    options.threads = 1;
    struct pool *pool = pool_start(options);
    ck_assert(pool_submit(pool, 0, block, NULL));
    sem_wait(&started);
    return pool;
}

TEST(a_full_queue_refuses_and_stopping_runs_the_rest_in_order)
{
    static int numbers[] = {7, 8, 9, 10};
    struct pool *pool = blocked_pool((struct pool_options){.capacity = CAPACITY});
    for (int i = 0; i < LENGTH(numbers); i++)
        ck_assert_int_eq(pool_submit(pool, 0, note, &numbers[i]), i < CAPACITY);
    ck_assert_int_eq(pool_depth(pool), CAPACITY);
    sem_post(&released);
    pool_stop(pool);
    ck_assert_int_eq(done_count, CAPACITY);
    ck_assert_mem_eq(done, numbers, CAPACITY * sizeof(int));
}
END_TEST

TEST(owners_take_turns_and_none_holds_more_than_its_share)
{
    static int numbers[] = {11, 12, 13, 14, 21, 22, 31}; /* the tens are the owner */
    static const int in_turn[] = {11, 21, 31, 12, 22, 13};
    struct pool *pool =
        blocked_pool((struct pool_options){.capacity = LENGTH(numbers), .share = 3});
    for (int i = 0; i < LENGTH(numbers); i++)
        ck_assert_int_eq(pool_submit(pool, numbers[i] / 10, note, &numbers[i]), numbers[i] != 14);
    sem_post(&released);
    pool_stop(pool);
    ck_assert_int_eq(done_count, LENGTH(in_turn));
    ck_assert_mem_eq(done, in_turn, sizeof in_turn);
}
END_TEST

static void note_displaced(void *number)
{
    done[done_count++] = -*(int *)number;
}

TEST(a_full_queue_displaces_the_newest_task_of_the_largest_owner_unless_it_is_forced)
{
    static int numbers[] = {11, 12, 13, 14, 21, 22};
    static const int in_order[] = {-13, -12, 11, 21, 14, 22};
    struct pool *pool =
        blocked_pool((struct pool_options){.capacity = CAPACITY, .on_displaced = note_displaced});
    for (int i = 0; i < CAPACITY; i++)
        ck_assert(pool_submit(pool, 1, note, &numbers[i]));
    ck_assert(!pool_submit(pool, 1, note, &numbers[3]));
    ck_assert(pool_force(pool, 1, note, &numbers[3]));
    ck_assert(pool_submit(pool, 2, note, &numbers[4]));
    ck_assert(pool_submit(pool, 2, note, &numbers[5]));
    ck_assert(!pool_submit(pool, 2, note, &numbers[5]));
    sem_post(&released);
    pool_stop(pool);
    ck_assert_int_eq(done_count, LENGTH(in_order));
    ck_assert_mem_eq(done, in_order, sizeof in_order);
}
END_TEST

static void count(void *total)
{
    ++*(atomic_int *)total;
}

TEST(every_task_that_was_taken_runs_once)
{
    struct pool *pool =
        pool_start((struct pool_options){.name = "test", .threads = 4, .capacity = 16});
    atomic_int run = 0;
    int taken = 0;
    for (int i = 0; i < 20000; i++)
        taken += pool_submit(pool, 0, count, &run);
    pool_stop(pool);
    ck_assert_int_ge(taken, 16);
    ck_assert_int_eq(run, taken);
}
END_TEST

static void read_niceness(void *niceness)
{
    *(int *)niceness = getpriority(PRIO_PROCESS, 0);
}

TEST_EACH(only_a_background_pool_gives_way, 2)
{
    int before = getpriority(PRIO_PROCESS, 0), inside = before;
    struct pool *pool = pool_start(
        (struct pool_options){.name = "test", .threads = 1, .capacity = 1, .background = _i});
    pool_submit(pool, 0, read_niceness, &inside);
    pool_stop(pool);
    ck_assert_int_eq(inside > before, _i && before < LEAST_PRIORITY);
    ck_assert_int_eq(getpriority(PRIO_PROCESS, 0), before);
}
END_TEST
