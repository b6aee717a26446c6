/* Traces a goal back through the trail, to the steps and the bridges on which it rests. */
#ifndef ENGINE_HINT_TRACE_H
#define ENGINE_HINT_TRACE_H

#include "engine/hint/proof.h"

/* Whether the goal rests on a link's least, and on its most; indexed by hashi_bound. */
struct reliance {
    bool on[2];
};

/* Takes bounds that have just followed a proof to its goal, and the steps that were taken. Drops
 * the steps that cannot have mattered, and undoes all of them. Fills in reliances, for each link.
 */
void hashi_trace(struct bounds *bounds, struct proof *proof, enum goal goal,
                 struct reliance *reliances);

/* Traces on from there through the board itself, which is undone as well. */
void hashi_trace_board(struct bounds *bounds, struct reliance *reliances);

#endif
