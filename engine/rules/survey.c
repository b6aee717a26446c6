#include "engine/rules/survey.h"

#include <limits.h>

#include "engine/groups.h"
#include "engine/puzzle.h"

enum { UNNUMBERED = -1 };

/* Numbers the groups by their first islands. Of two largest groups, the first counts. */
static void number_groups(struct survey *survey, int16_t *groups)
{
    int island_count = survey->puzzle->island_count, largest_size = 0;
    survey->group_count = 0;
    for (int island = 0; island < island_count; island++)
        survey->group_of[island] = UNNUMBERED;
    for (int island = 0; island < island_count; island++) {
        int root = hashi_group_root(groups, island);
        if (survey->group_of[root] == UNNUMBERED) {
            if (hashi_group_size(groups, root) > largest_size) {
                largest_size = hashi_group_size(groups, root);
                survey->largest_group = survey->group_count;
            }
            survey->first_in_group[survey->group_count] = END_OF_GROUP;
            survey->group_of[root] = (int16_t)survey->group_count++;
        }
        survey->group_of[island] = survey->group_of[root];
    }
}

void hashi_survey_groups(struct survey *survey)
{
    const hashi_puzzle *puzzle = survey->puzzle;
    int16_t groups[HASHI_MAX_ISLANDS];
    hashi_groups_reset(groups, puzzle->island_count);
    for (int link = 0; link < puzzle->link_count; link++)
        if (survey->counts[link])
            hashi_groups_join(groups, puzzle->links[link].from, puzzle->links[link].to);
    number_groups(survey, groups);
    for (int island = puzzle->island_count - 1; island >= 0; island--) {
        int16_t *first = &survey->first_in_group[survey->group_of[island]];
        survey->next_in_group[island] = *first;
        *first = (int16_t)island;
    }
}

int hashi_bridges_at(const struct survey *survey, int island)
{
    const struct junction *junction = &survey->puzzle->junctions[island];
    int64_t bridges = 0;
    for (int i = 0; i < junction->degree; i++)
        bridges += survey->counts[junction->links[i]];
    return bridges < INT_MAX ? (int)bridges : INT_MAX;
}
