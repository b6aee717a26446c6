#include "engine/rules/verdict.h"

#include <stdlib.h>

hashi_verdict *hashi_verdict_new(struct fault_list *list, const int16_t *group_of, int island_count,
                                 int group_count)
{
    hashi_verdict *verdict = malloc(sizeof *verdict + list->fault_count * sizeof(hashi_fault) +
                                    ((size_t)list->island_count + island_count) * sizeof(int));
    if (!verdict)
        return NULL;
    hashi_fault *faults = (hashi_fault *)(verdict + 1);
    int *groups = (int *)(faults + list->fault_count);
    for (int island = 0; island < island_count; island++)
        groups[island] = group_of[island];
    *verdict =
        (hashi_verdict){faults, list->fault_count, island_count ? groups : NULL, group_count};
    *list = (struct fault_list){.faults = faults, .islands = groups + island_count};
    return verdict;
}

void hashi_verdict_free(hashi_verdict *verdict)
{
    free(verdict);
}

const char *hashi_fault_name(hashi_fault_code code)
{
    static const char *const names[] = {
        [HASHI_NO_FAULT] = "no_fault",         [HASHI_NOT_IN_LINE] = "not_in_line",
        [HASHI_JUMPS_ISLAND] = "jumps_island", [HASHI_TOO_MANY_BRIDGES] = "too_many_bridges",
        [HASHI_CROSSING] = "crossing",         [HASHI_ISLAND_OVER] = "island_over",
        [HASHI_ISLAND_UNDER] = "island_under", [HASHI_DISCONNECTED] = "disconnected",
        [HASHI_SEALED_GROUP] = "sealed_group",
    };
    return names[code];
}
