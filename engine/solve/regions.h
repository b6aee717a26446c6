/* Looks over the whole board for dead ends that would take a long search to run into. */
#ifndef ENGINE_SOLVE_REGIONS_H
#define ENGINE_SOLVE_REGIONS_H

#include "engine/solve/solver.h"

/* False, with a conflict, if the links that are not closed leave the board in parts, or if the
 * islands of a region that undecided links hold together lack an odd number of bridges. */
bool hashi_check_regions(struct solver *solver);

#endif
