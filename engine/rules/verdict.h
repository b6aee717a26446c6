/* Builds a verdict in one allocation, by hearing its faults twice: to measure, then to write. */
#ifndef ENGINE_RULES_VERDICT_H
#define ENGINE_RULES_VERDICT_H

#include "engine/hashi.h"

struct draft {
    hashi_fault *faults; /* NULL, like islands, while the draft only measures */
    int *islands;
    int fault_count, island_count;
};

/* Opens a fault, which the islands that are named next belong to. */
static inline void hashi_open_fault(struct draft *draft, hashi_fault_code code, int bridges)
{
    if (draft->faults)
        draft->faults[draft->fault_count] =
            (hashi_fault){code, draft->islands + draft->island_count, 0, bridges};
    draft->fault_count++;
}

static inline void hashi_name_island(struct draft *draft, int island)
{
    if (draft->faults) {
        draft->islands[draft->island_count] = island;
        draft->faults[draft->fault_count - 1].island_count++;
    }
    draft->island_count++;
}

/* Allocates a verdict for what the draft measured, and rewinds the draft to write into it. The
 * verdict has no groups if island_count is 0. NULL if memory ran out. */
hashi_verdict *hashi_verdict_new(struct draft *draft, const int16_t *group_of, int island_count,
                                 int group_count);

#endif
