/* Walks the trail backwards, from the goal. When the goal relies on a bound, it also relies on the
 * reasons of the step that set that bound. Those are read from the step's focus (see
 * hashi_focus_on), so no technique has to list them. The result may hold a step that is not needed,
 * but never lacks one that is. */
#include "engine/hint/trace.h"

#include <assert.h>
#include <string.h>

#include "engine/logic/closure.h"
#include "engine/logic/conflict.h"

struct tracer {
    struct bounds *bounds;
    struct reliance *reliances;
};

/* Relies on a bound of the links within the focus, or else of those that lead out of it. */
static void rely_on_focus(struct tracer *tracer, hashi_bound bound, bool within, int except)
{
    const struct island_set *focus = &tracer->bounds->focus;
    for (int member = 0; member < focus->count; member++) {
        const struct junction *junction =
            &tracer->bounds->puzzle->junctions[focus->members[member]];
        for (int i = 0; i < junction->degree; i++)
            if (focus->has[junction->neighbors[i]] == within && junction->links[i] != except)
                tracer->reliances[junction->links[i]].on[bound] = true;
    }
}

static void rely_on_bridges_at(struct tracer *tracer, int island, int except)
{
    const struct junction *junction = &tracer->bounds->puzzle->junctions[island];
    for (int i = 0; i < junction->degree; i++)
        if (junction->links[i] != except)
            tracer->reliances[junction->links[i]].on[HASHI_AT_LEAST] = true;
}

static void rely_on_conflict(struct tracer *tracer)
{
    hashi_fault_code code = hashi_find_conflict(tracer->bounds);
    assert(code != HASHI_NO_FAULT);
    if (code == HASHI_ISLAND_OVER)
        rely_on_bridges_at(tracer, tracer->bounds->focus.members[0], HASHI_NO_LINK);
    else if (code == HASHI_CROSSING)
        rely_on_focus(tracer, HASHI_AT_LEAST, true, HASHI_NO_LINK);
    else
        rely_on_focus(tracer, HASHI_AT_MOST, false, HASHI_NO_LINK);
}

/* Undoes the latest step, supposition or bridge, with what was seen at a glance after it. */
static void undo_move(struct tracer *tracer)
{
    struct tightening change;
    while ((change = hashi_undo(tracer->bounds)).limiter != NO_ISLAND)
        if (tracer->reliances[change.link].on[HASHI_AT_MOST])
            rely_on_bridges_at(tracer, change.limiter, change.link);
}

static void rely_on_plain_step(struct tracer *tracer, const struct deduction *deduction)
{
    hashi_focus_on(tracer->bounds, deduction);
    if (deduction->bound == HASHI_AT_MOST)
        rely_on_focus(tracer, HASHI_AT_LEAST, true, HASHI_NO_LINK);
    else
        rely_on_focus(tracer, HASHI_AT_MOST, false, deduction->link);
}

static void trace_step(struct tracer *tracer, struct step *step);

static void rely_on_lookahead(struct tracer *tracer, struct step *step)
{
    hashi_suppose_opposite(tracer->bounds, &step->deduction);
    for (int i = 1; i <= step->inner_count; i++)
        hashi_apply(tracer->bounds, &step[i].deduction);
    rely_on_conflict(tracer);
    for (int i = step->inner_count; i >= 1; i--)
        trace_step(tracer, &step[i]);
    undo_move(tracer);
}

static void trace_step(struct tracer *tracer, struct step *step)
{
    undo_move(tracer);
    step->is_needed |= tracer->reliances[step->deduction.link].on[step->deduction.bound];
    if (!step->is_needed)
        return;
    if (step->deduction.technique == HASHI_LOOKAHEAD)
        rely_on_lookahead(tracer, step);
    else
        rely_on_plain_step(tracer, &step->deduction);
}

static void keep_needed_steps(struct proof *proof)
{
    int kept = 0, outer = 0;
    for (int i = 0; i < proof->count; i++) {
        struct step step = proof->steps[i];
        if (!step.is_needed)
            continue;
        if (step.is_inner)
            proof->steps[outer].inner_count++;
        else
            outer = kept;
        proof->steps[kept++] = (struct step){step.deduction, .is_inner = step.is_inner};
    }
    proof->count = kept;
}

void hashi_trace(struct bounds *bounds, struct proof *proof, enum goal goal,
                 struct reliance *reliances)
{
    struct tracer tracer = {bounds, reliances};
    memset(reliances, 0, bounds->puzzle->link_count * sizeof *reliances);
    if (goal == GOAL_CONFLICT)
        rely_on_conflict(&tracer);
    else
        hashi_conclusion(proof)->is_needed = true;
    for (int i = proof->count - 1; i >= 0; i--)
        if (!proof->steps[i].is_inner)
            trace_step(&tracer, &proof->steps[i]);
    keep_needed_steps(proof);
}

void hashi_trace_board(struct bounds *bounds, struct reliance *reliances)
{
    struct tracer tracer = {bounds, reliances};
    while (bounds->trail_length > 0)
        undo_move(&tracer);
}
