/* Only one thread has a call at any time, and queues pass it on, so a call needs no lock. */
#include "server/api/lanes.h"

#include <assert.h>
#include <string.h>

#include "server/api/access.h"
#include "server/api/route_table.h"
#include "server/work/pool.h"

static void advance(struct call *call);

/* Asserts what struct call promises. The steps that route and parse a request come before the
 * route's handler, and may lack the route and the body. */
static bool run_step(struct call *call)
{
    assert(call->request && !call->next_step);
    assert(!call->tx ==
           (call->lane != LANE_READ && call->lane != LANE_WRITE && call->lane != LANE_LONG_READ));
    if (call->tx || (call->route && call->step == call->route->handle)) {
        assert(json_is_object(call->body) == (call->route->body == BODY_JSON));
        assert(call->player.id || call->is_admin || call->route->access == FOR_ANYONE);
    }
    return call->step(call);
}

/* A transaction may be run again, so each run starts from a clean reply. The player is looked up in
 * every transaction: one who is banned or deleted between two steps gets no further. */
static bool run_in_transaction(struct db_tx *tx, void *context)
{
    struct call *call = context;
    http_reply_clear(&call->reply);
    call->next_step = NULL;
    call->tx = tx;
    bool keeps_changes = access_identify(call) && run_step(call);
    call->tx = NULL;
    return keeps_changes;
}

static void after_transaction(void *context, enum db_outcome outcome)
{
    struct call *call = context;
    if (outcome != DB_OK && outcome != DB_DECLINED)
        call_refuse_outcome(call, outcome);
    advance(call);
}

static void run_read(void *context)
{
    struct call *call = context;
    after_transaction(call, db_read(call->api->db, run_in_transaction, call));
}

static void run_alone(void *context)
{
    struct call *call = context;
    run_step(call);
    advance(call);
}

/* Clients take turns by address, since one of them can get any number of tokens. */
static bool wait_for(struct call *call, struct pool *pool, const char *work, void (*run)(void *))
{
    uint64_t halves[2];
    _Static_assert(sizeof halves == sizeof call->request->client, "they hold an address");
    memcpy(halves, &call->request->client, sizeof halves);
    return pool_submit(pool, halves[0] ^ halves[1], run, call) ||
           fail(call, PROBLEM_OVERLOADED, "The queue of %s is full; try again.", work);
}

/* After true the call belongs to another thread. */
static bool enqueue(struct call *call)
{
    const struct api *api = call->api;
    switch (call->lane) {
    case LANE_WRITE:
        db_submit(api->db, run_in_transaction, after_transaction, call);
        return true;
    case LANE_READ:
        return wait_for(call, api->readers, "reads", run_read);
    case LANE_LONG_READ:
        return wait_for(call, api->solvers, "heavy work", run_read);
    case LANE_SOLVE:
        return wait_for(call, api->solvers, "heavy work", run_alone);
    default:
        return wait_for(call, api->computers, "heavy work", run_alone);
    }
}

static void advance(struct call *call)
{
    while (call->next_step) {
        call->step = call->next_step;
        call->lane = call->next_lane;
        call->next_step = NULL;
        if (call->lane == LANE_INSTANT)
            run_step(call);
        else if (enqueue(call))
            return;
    }
    call_finish(call);
}

void lanes_run(struct call *call, handler *first)
{
    hand_on(call, LANE_INSTANT, first);
    advance(call);
}
