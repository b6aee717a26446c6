/* Only one thread has a call at any time, and queues pass it on, so a call needs no lock. */
#include "server/api/lanes.h"

#include <assert.h>
#include <stdlib.h>

#include "server/api/access.h"
#include "server/api/route_table.h"
#include "server/work/pool.h"

/* A lane with a name has a pool of its own, so its work never waits behind that of another. */
static const struct {
    const char *name, *work;
    int share; /* how many calls of one address may wait; the queue holds twice as many */
    bool is_background, has_transaction;
} kinds[LANE_COUNT] = {
    [LANE_READ] = {"read", "reads", 4096, .has_transaction = true},
    [LANE_WRITE] = {.has_transaction = true},
    [LANE_COMPUTE] = {"compute", "heavy work", 512},
    [LANE_GENERATE] = {"generate", "puzzles to make", 512, .is_background = true},
    [LANE_LONG_READ] = {"long-read", "long reads", 64, .is_background = true,
                        .has_transaction = true},
    [LANE_SOLVE] = {"solve", "heavy work", 64, .is_background = true},
    [LANE_SOLVE_LONGER] = {"solve-longer", "heavy work", 64, .is_background = true},
    [LANE_SOLVE_LONGEST] = {"solve-longest", "heavy work", 64, .is_background = true},
};

struct lanes {
    struct pool *pools[LANE_COUNT];
};

static void advance(struct call *call);

/* Asserts what struct call promises. The steps that route and parse a request come before the
 * route's handler, and may lack the route and the body. */
static bool run_step(struct call *call)
{
    assert(call->request && !call->next_step);
    assert((call->tx != NULL) == kinds[call->lane].has_transaction);
    if (call->tx || (call->route && call->step == call->route->handle)) {
        assert(json_is_object(call->body) == (call->route->body == BODY_JSON));
        assert(call->player.id || call->is_admin || route_is_open(call->route));
    }
    return call->step(call);
}

/* Unknown fields are ignored, so that newer clients work. But an admin write that has nothing else
 * would seem to succeed, and do nothing or the wrong thing. A field is known once a handler has
 * asked for it, so a handler reads its body before or in its first write. */
static bool is_understood(struct call *call)
{
    if (!call->is_admin || call->lane != LANE_WRITE || call->has_known_field ||
        json_object_size(call->body) == 0)
        return true;
    const char *field = json_object_iter_key(json_object_iter((json_t *)call->body));
    return fail(call, PROBLEM_INVALID_FIELD,
                "This route knows none of the body's fields, such as %.60s; nothing was changed.",
                field);
}

/* A transaction may be run again, so each run starts from a clean reply. The player is looked up in
 * every transaction: one who is banned or deleted between two steps gets no further. */
static bool run_in_transaction(struct db_tx *tx, void *context)
{
    struct call *call = context;
    http_reply_clear(&call->reply);
    call->next_step = NULL;
    call->is_waiting = false;
    call->tx = tx;
    bool keeps_changes = access_identify(call) && run_step(call) && is_understood(call);
    call->tx = NULL;
    call->game_row = NULL;
    return keeps_changes;
}

static void end_transaction(struct call *call, enum db_outcome outcome)
{
    if (outcome != DB_OK && outcome != DB_DECLINED) {
        call->is_waiting = false;
        http_reply_clear(&call->reply);
        if (call->on_failure)
            hand_on(call, LANE_INSTANT, call->on_failure);
        else
            call_refuse_outcome(call, outcome);
        call->on_failure = NULL;
    }
    advance(call);
}

static void end_write(void *context, enum db_outcome outcome)
{
    struct call *call = context;
    call->has_written |= outcome == DB_OK;
    end_transaction(call, outcome);
}

static void run_alone(void *context)
{
    struct call *call = context;
    run_step(call);
    advance(call);
}

static void run_in_pool(void *context)
{
    struct call *call = context;
    if (!call_check_client(call)) {
        call_finish(call);
    } else if (kinds[call->lane].has_transaction) {
        call->waiter.mark = waiters_mark(call->api->waiters);
        end_transaction(call, db_read(call->api->db, run_in_transaction, call));
    } else {
        run_alone(call);
    }
}

static void refuse_for_full_queue(void *context)
{
    struct call *call = context;
    call_refuse(call, PROBLEM_OVERLOADED, NULL, "The queue of %s is full; try again.",
                kinds[call->lane].work);
    call_finish(call);
}

/* Clients take turns by address, since one of them can get any number of tokens. A refusal says
 * that nothing has changed, so a call that has written is let past the limits. */
static void enqueue(void *context)
{
    struct call *call = context;
    struct pool *pool = call->api->lanes->pools[call->lane];
    if (call->lane == LANE_WRITE)
        db_submit_for(call->api->db, call->client, run_in_transaction, end_write, call);
    else if (call->lane == LANE_CONNECTION)
        http_post(call->request, run_alone, call);
    else if (!(call->has_written ? pool_force : pool_submit)(pool, call->client, run_in_pool, call))
        refuse_for_full_queue(call);
}

/* Runs the instant steps, and then gives the call away. */
static void advance(struct call *call)
{
    while (call->next_step) {
        call->step = call->next_step;
        call->lane = call->next_lane;
        call->next_step = NULL;
        if (call->is_waiting) {
            call->waiter.wake = enqueue;
            call->waiter.context = call;
            waiters_add(call->api->waiters, &call->waiter);
            return;
        }
        if (call->lane != LANE_INSTANT) {
            enqueue(call);
            return;
        }
        run_step(call);
    }
    call_finish(call);
}

void lanes_run(struct call *call, handler *first)
{
    hand_on(call, LANE_INSTANT, first);
    advance(call);
}

/* A reader may wait for the database, so there is one more of them. Long reads must leave most of
 * the database's connections to the others. */
static int thread_count(enum lane lane, int cores)
{
    const int long_readers = 2;
    return lane == LANE_READ ? cores + 1 : lane == LANE_LONG_READ ? long_readers : cores;
}

struct lanes *lanes_start(int cores)
{
    struct lanes *lanes = calloc(1, sizeof *lanes);
    for (int lane = 0; lanes && lane < LANE_COUNT; lane++) {
        if (!kinds[lane].name)
            continue;
        lanes->pools[lane] = pool_start((struct pool_options){
            .name = kinds[lane].name,
            .threads = thread_count(lane, cores),
            .capacity = 2 * kinds[lane].share,
            .share = kinds[lane].share,
            .background = kinds[lane].is_background,
            .on_displaced = refuse_for_full_queue,
        });
        if (!lanes->pools[lane]) {
            lanes_stop(lanes);
            return NULL;
        }
    }
    return lanes;
}

void lanes_stop(struct lanes *lanes)
{
    for (int lane = 0; lanes && lane < LANE_COUNT; lane++)
        pool_stop(lanes->pools[lane]);
    free(lanes);
}

int lanes_depth(const struct lanes *lanes, enum lane lane)
{
    assert(lanes->pools[lane]);
    return pool_depth(lanes->pools[lane]);
}
