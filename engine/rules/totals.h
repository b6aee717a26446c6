/* A whole board, added up: how many bridges each island has, and which groups they form. */
#ifndef ENGINE_RULES_TOTALS_H
#define ENGINE_RULES_TOTALS_H

#include "engine/hashi.h"

enum { END_OF_GROUP = -1 };

struct totals {
    const hashi_puzzle *puzzle;
    int counts[HASHI_MAX_LINKS]; /* wider than a board's, since a player may send any count */
    int16_t group_of[HASHI_MAX_ISLANDS];
    int16_t next_in_group[HASHI_MAX_ISLANDS]; /* in rising order, up to END_OF_GROUP */
    int16_t first_in_group[HASHI_MAX_ISLANDS];
    int group_count, largest_group;
};

/* Fills in the groups, given the puzzle and the counts. */
void hashi_count_groups(struct totals *totals);

/* The bridges at an island, or INT_MAX if there are more. */
int hashi_bridges_at(const struct totals *totals, int island);

#endif
