/* Looks over the whole board for dead ends that would take a long search to run into. */
#ifndef ENGINE_SOLVE_REGIONS_H
#define ENGINE_SOLVE_REGIONS_H

#include "engine/solve/solver.h"

/* The work between two checks, which keeps them to a small share of the whole. */
static inline uint64_t hashi_region_interval(const hashi_puzzle *puzzle)
{
    enum { WORK_FOR_EACH_LINK = 50 };
    return (uint64_t)WORK_FOR_EACH_LINK * puzzle->link_count;
}

/* Checks, if that is due. False, with a conflict, if it finds a dead end. */
bool hashi_check_regions(struct solver *solver);

#endif
