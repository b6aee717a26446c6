#include "server/routes/effort.h"

#include <assert.h>
#include <time.h>

#include "db/base/days.h"
#include "db/base/threads.h"

enum {
    FIRST_ALLOWANCE_MS = 10,
    LONGER_ALLOWANCE_MS = 200,
    BUDGET_SECONDS = 2,
    /* Up to here a hint takes less time than a trip to another thread and back. */
    MAX_INSTANT_ISLANDS = 40,
    /* The most that a generated board has. */
    MAX_ORDINARY_ISLANDS = HASHI_MAX_GENERATED_SIDE * HASHI_MAX_GENERATED_SIDE / 2,
};

enum lane lane_for(const struct stored_puzzle *stored)
{
    int islands = hashi_island_count(stored->puzzle);
    if (islands > MAX_ORDINARY_ISLANDS || stored->grade == HASHI_EXTREME)
        return LANE_SOLVE;
    return islands > MAX_INSTANT_ISLANDS ? LANE_COMPUTE : LANE_INSTANT;
}

static int64_t allowance_ms(enum lane lane)
{
    if (lane == LANE_SOLVE_LONGEST || lane == LANE_GENERATE)
        return BUDGET_SECONDS * MS_PER_SECOND;
    return lane == LANE_SOLVE_LONGER ? LONGER_ALLOWANCE_MS : FIRST_ALLOWANCE_MS;
}

/* The clock costs a system call, so it is first read when the engine first asks, a millisecond into
 * its work. Most work ends before that. */
static bool should_stop(void *context)
{
    struct effort *effort = context;
    thread_give_way();
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    int64_t used_us = (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
    if (effort->deadline_us == 0)
        effort->deadline_us = used_us + 1000 * allowance_ms(effort->call->lane);
    return used_us >= effort->deadline_us || effort->call->api->is_stopping ||
           !call_check_client(effort->call);
}

const hashi_budget *effort_begin(struct effort *effort, struct call *call)
{
    assert(!call->tx);
    *effort = (struct effort){{.should_stop = should_stop, .context = effort}, call, 0};
    return &effort->budget;
}

bool effort_succeeded(struct call *call, hashi_status status)
{
    if (status == HASHI_OK)
        return true;
    if (status != HASHI_OUT_OF_BUDGET)
        return fail_out_of_memory(call);
    if (call->api->is_stopping)
        return fail(call, PROBLEM_SHUTTING_DOWN, "The service is stopping; try again.");
    if (!call_check_client(call))
        return false;
    if (call->lane == LANE_SOLVE_LONGEST)
        return fail(call, PROBLEM_BUDGET_EXCEEDED,
                    "This puzzle takes more than the limit of %d CPU seconds.", BUDGET_SECONDS);
    hand_on(call, call->lane == LANE_SOLVE_LONGER ? LANE_SOLVE_LONGEST : LANE_SOLVE_LONGER,
            call->step);
    return false;
}
