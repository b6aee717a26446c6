/* Builds a verdict in one allocation, by hearing its faults twice: to measure, then to write. */
#ifndef ENGINE_RULES_VERDICT_H
#define ENGINE_RULES_VERDICT_H

#include "engine/hashi.h"

struct findings {
    hashi_fault *faults; /* NULL, like islands, while they are only measured */
    int *islands;
    int fault_count, island_count;
};

/* Opens a fault, which the islands that are named next belong to. */
static inline void hashi_open_fault(struct findings *findings, hashi_fault_code code, int bridges)
{
    if (findings->faults)
        findings->faults[findings->fault_count] =
            (hashi_fault){code, findings->islands + findings->island_count, 0, bridges};
    findings->fault_count++;
}

static inline void hashi_name_island(struct findings *findings, int island)
{
    if (findings->faults) {
        findings->islands[findings->island_count] = island;
        findings->faults[findings->fault_count - 1].island_count++;
    }
    findings->island_count++;
}

/* Allocates a verdict for the findings that were measured, and rewinds them to be written into it.
 * The verdict has no groups if island_count is 0. NULL if memory ran out. */
hashi_verdict *hashi_verdict_new(struct findings *findings, const int16_t *group_of,
                                 int island_count, int group_count);

#endif
