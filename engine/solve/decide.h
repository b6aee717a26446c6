/* Chooses what to suppose next. */
#ifndef ENGINE_SOLVE_DECIDE_H
#define ENGINE_SOLVE_DECIDE_H

#include "engine/solve/solver.h"

/* Lines up the links that are still open at level 0. */
void hashi_start_order(struct solver *solver);

/* Supposes a bound on the first open link, of which there must be one. */
void hashi_decide(struct solver *solver);

/* Moves the links of these literals, which all hold, to the front. Spoils the list. */
void hashi_promote(struct solver *solver, struct literals literals);

/* Notes that a literal was taken back. */
static inline void reopen_in_order(struct order *order, int literal)
{
    int link = link_of(literal);
    order->last_truth[variable_of(literal)] = side_of(literal) == LOWER ? IS_TRUE : IS_FALSE;
    if (order->places[link].rank > order->places[order->next].rank)
        order->next = link;
}

#endif
