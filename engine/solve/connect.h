/* The rule that all islands end up in one group. */
#ifndef ENGINE_SOLVE_CONNECT_H
#define ENGINE_SOLVE_CONNECT_H

#include "engine/solve/solver.h"

/* Puts each island in a group of its own. */
void hashi_start_groups(struct solver *solver);

/* Updates the groups for the links that were built or closed, and builds the exit of any group that
 * has only one left. Returns false if a group is cut off. */
bool hashi_connect(struct solver *solver);

/* Brings the groups back to the start of a level. */
void hashi_rewind_groups(struct connection *connection, int history_size);

/* Points each island straight at its root. This cannot be rewound, so the level must be 0. */
void hashi_flatten_groups(struct solver *solver);

/* Finds the islands that this one can reach without using the link `exit`, which may be
 * HASHI_NO_LINK. Adds to causes the closed links that lead out of them. */
void hashi_cite_boundary(struct solver *solver, int island, int exit, struct literals *causes);

#endif
