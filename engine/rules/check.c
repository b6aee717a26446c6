/* Judges a whole board, and lists every broken rule.
 *
 * A bridge is unlinked if its two islands have no link. It is reported as a fault, and otherwise
 * ignored: it cannot be drawn, so it counts for no island, joins no groups and crosses nothing.
 * Bridges on a link count in full, even if there are too many of them or they cross.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/error.h"
#include "engine/puzzle.h"
#include "engine/rules/bridge.h"
#include "engine/rules/totals.h"

/* All the bridges that the player gave if any of them is unlinked, and otherwise none. */
struct unlinked {
    const hashi_bridge *bridges;
    int count;
};

static bool is_unlinked(const hashi_puzzle *puzzle, hashi_bridge bridge)
{
    return hashi_link_between(puzzle, bridge.from, bridge.to) == HASHI_NO_LINK;
}

static void report_links(struct fault_list *list, const struct totals *totals)
{
    const hashi_puzzle *puzzle = totals->puzzle;
    for (int link = 0; link < puzzle->link_count; link++) {
        if (totals->counts[link] == 0)
            continue;
        if (totals->counts[link] > HASHI_MAX_BRIDGES)
            hashi_report_too_many(list, puzzle, link, totals->counts[link]);
        for (int i = puzzle->first_crossing[link]; i < puzzle->first_crossing[link + 1]; i++) {
            int other = puzzle->crossings[i];
            if (other > link && totals->counts[other])
                hashi_report_crossing(list, puzzle, link, other);
        }
    }
}

/* Returns whether every clue is met. */
static bool report_islands(struct fault_list *list, const struct totals *totals)
{
    int faults_before = list->fault_count;
    for (int island = 0; island < totals->puzzle->island_count; island++) {
        int bridges = hashi_bridges_at(totals, island), clue = totals->puzzle->islands[island].clue;
        if (bridges != clue) {
            hashi_add_fault(list, bridges > clue ? HASHI_ISLAND_OVER : HASHI_ISLAND_UNDER, bridges);
            hashi_add_fault_island(list, island);
        }
    }
    return list->fault_count == faults_before;
}

static void report_disconnected(struct fault_list *list, const struct totals *totals)
{
    hashi_add_fault(list, HASHI_DISCONNECTED, 0);
    for (int island = 0; island < totals->puzzle->island_count; island++)
        if (totals->group_of[island] != totals->largest_group)
            hashi_add_fault_island(list, island);
}

static void report_if_sealed(struct fault_list *list, const struct totals *totals, int group)
{
    int first = totals->first_in_group[group];
    for (int island = first; island != END_OF_GROUP; island = totals->next_in_group[island])
        if (hashi_bridges_at(totals, island) != totals->puzzle->islands[island].clue)
            return;
    hashi_add_fault(list, HASHI_SEALED_GROUP, 0);
    for (int island = first; island != END_OF_GROUP; island = totals->next_in_group[island])
        hashi_add_fault_island(list, island);
}

static void report_all(struct fault_list *list, const struct totals *totals,
                       struct unlinked unlinked)
{
    for (int i = 0; i < unlinked.count; i++)
        if (unlinked.bridges[i].count > 0 && is_unlinked(totals->puzzle, unlinked.bridges[i]))
            hashi_report_unlinked(list, totals->puzzle, unlinked.bridges[i]);
    report_links(list, totals);
    bool clues_are_met = report_islands(list, totals);
    if (!clues_are_met)
        for (int group = 0; group < totals->group_count; group++)
            report_if_sealed(list, totals, group);
    else if (totals->group_count > 1)
        report_disconnected(list, totals);
}

static hashi_status make_verdict(struct totals *totals, struct unlinked unlinked,
                                 hashi_verdict **verdict, hashi_error *error)
{
    struct fault_list list = {0};
    hashi_count_groups(totals);
    report_all(&list, totals, unlinked);
    *verdict = hashi_verdict_new(&list, totals->group_of, totals->puzzle->island_count,
                                 totals->group_count);
    if (!*verdict)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    if ((*verdict)->fault_count > 0)
        report_all(&list, totals, unlinked);
    return HASHI_OK;
}

hashi_status hashi_check_board(const hashi_puzzle *puzzle, const uint8_t *board,
                               hashi_verdict **verdict)
{
    struct totals totals;
    totals.puzzle = puzzle;
    for (int link = 0; link < puzzle->link_count; link++)
        totals.counts[link] = board[link];
    return make_verdict(&totals, (struct unlinked){0}, verdict, NULL);
}

static hashi_status refuse_repeat(hashi_link ends, hashi_error *error)
{
    return REFUSE(error, HASHI_INVALID, 0, ERROR_PAIR_TWICE, {ends.from, ends.to});
}

static int compare_pairs(const void *one, const void *other)
{
    const hashi_link *a = one, *b = other;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

/* An unlinked bridge has no link to mark as given, and there may be thousands. So repeats are found
 * by sorting. */
static hashi_status refuse_repeated_unlinked(struct unlinked unlinked, hashi_error *error)
{
    hashi_link *pairs = malloc(unlinked.count * sizeof *pairs);
    if (!pairs)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    for (int i = 0; i < unlinked.count; i++)
        pairs[i] = hashi_ends_of(unlinked.bridges[i]);
    qsort(pairs, unlinked.count, sizeof *pairs, compare_pairs);
    hashi_status status = HASHI_OK;
    for (int i = 1; i < unlinked.count && status == HASHI_OK; i++)
        if (compare_pairs(&pairs[i - 1], &pairs[i]) == 0)
            status = refuse_repeat(pairs[i], error);
    free(pairs);
    return status;
}

/* Validates the bridges, and enters those that are on links into the totals' counts. */
static hashi_status enter_bridges(struct totals *totals, const hashi_bridge *bridges,
                                  int bridge_count, struct unlinked *unlinked, hashi_error *error)
{
    const hashi_puzzle *puzzle = totals->puzzle;
    bool given[HASHI_MAX_LINKS];
    memset(given, false, puzzle->link_count * sizeof given[0]);
    memset(totals->counts, 0, puzzle->link_count * sizeof totals->counts[0]);
    for (int i = 0; i < bridge_count; i++) {
        hashi_status status = hashi_validate_bridge(puzzle, bridges[i], error);
        if (status != HASHI_OK)
            return status;
        int link = hashi_link_between(puzzle, bridges[i].from, bridges[i].to);
        if (link == HASHI_NO_LINK) {
            *unlinked = (struct unlinked){bridges, bridge_count};
        } else if (given[link]) {
            return refuse_repeat(puzzle->links[link], error);
        } else {
            given[link] = true;
            totals->counts[link] = bridges[i].count;
        }
    }
    return unlinked->count > 0 ? refuse_repeated_unlinked(*unlinked, error) : HASHI_OK;
}

hashi_status hashi_check(const hashi_puzzle *puzzle, const hashi_bridge *bridges, int bridge_count,
                         hashi_verdict **verdict, hashi_error *error)
{
    struct totals totals;
    struct unlinked unlinked = {0};
    totals.puzzle = puzzle;
    *verdict = NULL;
    hashi_status status = enter_bridges(&totals, bridges, bridge_count, &unlinked, error);
    return status == HASHI_OK ? make_verdict(&totals, unlinked, verdict, error) : status;
}
