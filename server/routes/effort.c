#include "server/routes/effort.h"

#include <time.h>

enum {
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

/* The clock costs a system call, so it is first read when the engine first asks, a millisecond into
 * its work. Most work ends before that. */
static bool should_stop(void *context)
{
    struct effort *effort = context;
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    double seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
    if (effort->deadline == 0)
        effort->deadline = seconds + BUDGET_SECONDS;
    return seconds >= effort->deadline || effort->api->is_stopping;
}

const hashi_budget *effort_begin(struct effort *effort, const struct call *call)
{
    *effort = (struct effort){{.should_stop = should_stop, .context = effort}, call->api, 0};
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
    return fail(call, PROBLEM_BUDGET_EXCEEDED,
                "This puzzle takes more than the limit of %d CPU seconds.", BUDGET_SECONDS);
}
