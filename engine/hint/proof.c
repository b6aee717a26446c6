#include "engine/hint/proof.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/logic/closure.h"
#include "engine/logic/conflict.h"

enum { FIRST_CAPACITY = 16 };

void hashi_proof_release(struct proof *proof)
{
    free(proof->steps);
}

static void add_step(struct proof *proof, struct step step)
{
    if (proof->count == proof->capacity) {
        int capacity = proof->capacity ? 2 * proof->capacity : FIRST_CAPACITY;
        struct step *steps =
            proof->out_of_memory ? NULL : realloc(proof->steps, capacity * sizeof *steps);
        if (!steps) {
            proof->out_of_memory = true;
            return;
        }
        proof->steps = steps;
        proof->capacity = capacity;
    }
    proof->steps[proof->count++] = step;
}

void hashi_proof_add(struct proof *proof, struct deduction deduction)
{
    add_step(proof, (struct step){.deduction = deduction});
}

void hashi_proof_extend(struct proof *proof, const struct step *steps, int count)
{
    for (int i = 0; i < count; i++)
        add_step(proof, steps[i]);
}

void hashi_proof_swap(struct proof *one, struct proof *other)
{
    struct proof kept = *one;
    *one = *other;
    *other = kept;
}

void hashi_proof_nest(struct proof *proof, int lookahead)
{
    for (int i = lookahead + 1; i < proof->count; i++) {
        assert(proof->steps[i].deduction.technique != HASHI_LOOKAHEAD);
        proof->steps[i].is_inner = true;
        proof->steps[lookahead].inner_count = i - lookahead;
    }
}

struct step *hashi_conclusion(const struct proof *proof)
{
    assert(proof->count > 0 && !proof->steps[0].is_inner);
    struct step *last = &proof->steps[proof->count - 1];
    while (last->is_inner)
        last--;
    return last;
}

struct follower {
    struct bounds *bounds;
    const struct step *skip;
    struct proof *taken;
};

static bool follow_steps(struct follower *follower, const struct step *steps, int count);

/* When a step is left out, the end that relied on it may prove less than the link's other end. */
static bool deduce_at_either_end(struct bounds *bounds, hashi_grade grade,
                                 struct deduction *deduction)
{
    struct deduction opposite = *deduction;
    opposite.island = hashi_far_end(bounds->puzzle, deduction->link, deduction->island);
    bool found = hashi_deduce(bounds, grade, deduction);
    if (deduction->bound == HASHI_AT_MOST || !hashi_deduce(bounds, grade, &opposite))
        return found;
    if (!found || opposite.count > deduction->count)
        *deduction = opposite;
    return true;
}

static bool follow_plain_step(struct follower *follower, struct deduction deduction)
{
    hashi_grade grade = hashi_technique_grade(deduction.technique);
    bool follows = follower->skip ? deduce_at_either_end(follower->bounds, grade, &deduction)
                                  : hashi_deduce(follower->bounds, grade, &deduction);
    if (!follows)
        return false;
    hashi_proof_add(follower->taken, deduction);
    hashi_apply(follower->bounds, &deduction);
    return true;
}

static bool follow_lookahead(struct follower *follower, const struct step *step)
{
    struct bounds *bounds = follower->bounds;
    const struct deduction *lookahead = &step->deduction;
    if (!hashi_is_tighter(bounds, lookahead->link, lookahead->bound, lookahead->count))
        return false;
    /* A bound outside the link's range has an opposite that is true, and so leads to no conflict.
     */
    struct range range = bounds->ranges[lookahead->link];
    if (lookahead->count > range.most || lookahead->count < range.least)
        return false;
    int since = bounds->trail_length, place = follower->taken->count;
    hashi_proof_add(follower->taken, *lookahead);
    hashi_suppose_opposite(bounds, lookahead);
    follow_steps(follower, step + 1, step->inner_count);
    bool holds = hashi_is_broken(bounds);
    hashi_rewind(bounds, since);
    if (holds) {
        hashi_proof_nest(follower->taken, place);
        hashi_apply(bounds, lookahead);
    } else {
        follower->taken->count = place;
    }
    return holds;
}

/* Whether the last of these steps was taken. */
static bool follow_steps(struct follower *follower, const struct step *steps, int count)
{
    bool taken = false;
    for (int i = 0; i < count; i += 1 + steps[i].inner_count) {
        if (&steps[i] == follower->skip || follower->bounds->broken_at != UNBROKEN)
            taken = false;
        else if (steps[i].deduction.technique == HASHI_LOOKAHEAD)
            taken = follow_lookahead(follower, &steps[i]);
        else
            taken = follow_plain_step(follower, steps[i].deduction);
    }
    return taken;
}

bool hashi_follow(struct bounds *bounds, const struct proof *proof, enum goal goal,
                  const struct step *skip, struct proof *taken)
{
    assert(taken != proof);
    struct follower follower = {bounds, skip, taken};
    taken->count = 0;
    hashi_charge(bounds->meter, proof->count);
    bool took_last = follow_steps(&follower, proof->steps, proof->count);
    return (goal == GOAL_CONFLICT ? hashi_is_broken(bounds) : took_last) && !taken->out_of_memory;
}
