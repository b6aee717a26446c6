/* Builds a verdict in one allocation. The faults are reported twice: the first pass only counts
 * them, so that the verdict can be allocated, and the second writes them into it. */
#ifndef ENGINE_RULES_VERDICT_H
#define ENGINE_RULES_VERDICT_H

#include "engine/hashi.h"

struct fault_list {
    hashi_fault *faults; /* NULL, like islands, in the first pass */
    int *islands;
    int fault_count, island_count;
};

/* The islands that are added next belong to this fault. */
static inline void hashi_add_fault(struct fault_list *list, hashi_fault_code code, int bridges)
{
    if (list->faults)
        list->faults[list->fault_count] =
            (hashi_fault){code, list->islands + list->island_count, 0, bridges};
    list->fault_count++;
}

static inline void hashi_add_fault_island(struct fault_list *list, int island)
{
    if (list->faults) {
        list->islands[list->island_count] = island;
        list->faults[list->fault_count - 1].island_count++;
    }
    list->island_count++;
}

/* Allocates a verdict for the faults that were counted, and resets the list for the second pass.
 * The verdict has no groups if island_count is 0. NULL if memory ran out. */
hashi_verdict *hashi_verdict_new(struct fault_list *list, const int16_t *group_of, int island_count,
                                 int group_count);

#endif
