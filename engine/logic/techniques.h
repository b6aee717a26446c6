/* The techniques that need no supposition. The grader, the hints and the generator all reason
 * through hashi_deduce, and know no technique by name. */
#ifndef ENGINE_LOGIC_TECHNIQUES_H
#define ENGINE_LOGIC_TECHNIQUES_H

#include "engine/logic/bounds.h"

/* A bound on a link, as seen from one of its ends. */
struct deduction {
    int link, island;
    hashi_bound bound;
    int count;
    hashi_technique technique;
};

/* Takes the link, the island and the bound of a deduction. Fills in the rest from the simplest
 * technique up to this grade that tightens that bound; false if none does. */
bool hashi_deduce(struct bounds *bounds, hashi_grade grade, struct deduction *deduction);

/* Sets bounds->focus to the islands that show a deduction, which is yet to be applied.
 *
 * An upper bound rests only on bridges between these islands. A lower bound rests only on the
 * upper bounds of the links that lead away from them. Proofs are traced by these two rules. */
void hashi_focus_on(struct bounds *bounds, const struct deduction *deduction);

hashi_grade hashi_technique_grade(hashi_technique technique);

static inline void hashi_apply(struct bounds *bounds, const struct deduction *deduction)
{
    hashi_tighten(bounds, deduction->link, deduction->bound, deduction->count);
}

#endif
