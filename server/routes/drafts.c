#include "server/routes/drafts.h"

struct drafting {
    struct puzzle_spec spec;
    handler *store;
    struct stored_puzzle *draft;
};

static void release_drafting(void *state)
{
    struct drafting *drafting = state;
    stored_puzzle_release(drafting->draft);
}

static const struct state_type drafting_type = {sizeof(struct drafting), release_drafting};

/* An earlier draft is let go only here. The write step that asked for another may be run again, and
 * must then find the same one. */
static bool make_draft(struct call *call)
{
    struct drafting *drafting = call_state(call, &drafting_type);
    stored_puzzle_release(drafting->draft);
    enum db_outcome outcome = supply_draft(call->api->db, drafting->spec, &drafting->draft);
    return outcome == DB_OK ? hand_on(call, LANE_WRITE, drafting->store)
                            : fail_in_storage(call, outcome);
}

bool draft_then(struct call *call, struct puzzle_spec spec, handler *store)
{
    struct drafting *drafting = call_new_state(call, &drafting_type);
    if (!drafting)
        return false;
    drafting->spec = spec;
    drafting->store = store;
    return draft_again(call);
}

bool draft_again(struct call *call)
{
    return hand_on(call, LANE_GENERATE, make_draft);
}

struct stored_puzzle *draft_of(const struct call *call)
{
    const struct drafting *drafting = call_state(call, &drafting_type);
    return drafting->draft;
}
