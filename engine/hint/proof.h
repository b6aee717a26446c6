/* A proof under construction: a list of deductions, each lookahead followed by its inner steps.
 *
 * A proof owns its steps, and a zeroed one is empty.
 */
#ifndef ENGINE_HINT_PROOF_H
#define ENGINE_HINT_PROOF_H

#include "engine/logic/techniques.h"

struct step {
    struct deduction deduction;
    int inner_count; /* how many of the steps that follow lie inside this lookahead */
    bool is_inner;
    bool is_needed;        /* see hashi_trace */
    hashi_pattern pattern; /* see hashi_name_patterns */
    int pivot;
};

struct proof {
    struct step *steps;
    int count, capacity;
    bool out_of_memory; /* a step could not be added; once set, it stays set */
};

/* What a proof is to show: its last outer step, or that the board breaks a rule. */
enum goal { GOAL_LAST_STEP, GOAL_CONFLICT };

void hashi_proof_release(struct proof *proof);
void hashi_proof_add(struct proof *proof, struct deduction deduction);

void hashi_proof_extend(struct proof *proof, const struct step *steps, int count);
void hashi_proof_swap(struct proof *one, struct proof *other);

/* Makes all the steps after a lookahead its inner steps. */
void hashi_proof_nest(struct proof *proof, int lookahead);

/* The last outer step of a proof that has one. */
struct step *hashi_conclusion(const struct proof *proof);

/* Works through a proof without the step `skip`, unless that is NULL, and tells whether it reaches
 * its goal. Each step is deduced afresh, so it may come out weaker or simpler, or add nothing.
 * Those that add something are applied to the bounds, and replace the steps of `taken`. */
bool hashi_follow(struct bounds *bounds, const struct proof *proof, enum goal goal,
                  const struct step *skip, struct proof *taken);

#endif
