/* Judges a whole board, and lists every broken rule.
 *
 * A stray, which is a bridge that is not on a link, is a fault and nothing more: it cannot be
 * drawn, so it counts for no island, joins no groups and crosses nothing. Bridges on a link count
 * in full, even if there are too many of them or they cross.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/error.h"
#include "engine/puzzle.h"
#include "engine/rules/bridge.h"
#include "engine/rules/census.h"

/* The bridges as the player gave them, if any of them is a stray. */
struct strays {
    const hashi_bridge *among;
    int length;
};

static bool is_stray(const hashi_puzzle *puzzle, hashi_bridge bridge)
{
    return hashi_link_between(puzzle, bridge.from, bridge.to) == HASHI_NO_LINK;
}

static void report_links(struct findings *findings, const struct census *census)
{
    const hashi_puzzle *puzzle = census->puzzle;
    for (int link = 0; link < puzzle->link_count; link++) {
        if (census->counts[link] == 0)
            continue;
        if (census->counts[link] > HASHI_MAX_BRIDGES)
            hashi_report_too_many(findings, puzzle, link, census->counts[link]);
        for (int i = puzzle->first_crossing[link]; i < puzzle->first_crossing[link + 1]; i++) {
            int other = puzzle->crossings[i];
            if (other > link && census->counts[other])
                hashi_report_crossing(findings, puzzle, link, other);
        }
    }
}

/* Returns whether every clue is met. */
static bool report_islands(struct findings *findings, const struct census *census)
{
    int faults_before = findings->fault_count;
    for (int island = 0; island < census->puzzle->island_count; island++) {
        int bridges = hashi_bridges_at(census, island), clue = census->puzzle->islands[island].clue;
        if (bridges != clue) {
            hashi_open_fault(findings, bridges > clue ? HASHI_ISLAND_OVER : HASHI_ISLAND_UNDER,
                             bridges);
            hashi_name_island(findings, island);
        }
    }
    return findings->fault_count == faults_before;
}

static void report_disconnected(struct findings *findings, const struct census *census)
{
    hashi_open_fault(findings, HASHI_DISCONNECTED, 0);
    for (int island = 0; island < census->puzzle->island_count; island++)
        if (census->group_of[island] != census->largest_group)
            hashi_name_island(findings, island);
}

static void report_if_sealed(struct findings *findings, const struct census *census, int group)
{
    int first = census->first_in_group[group];
    for (int island = first; island != END_OF_GROUP; island = census->next_in_group[island])
        if (hashi_bridges_at(census, island) != census->puzzle->islands[island].clue)
            return;
    hashi_open_fault(findings, HASHI_SEALED_GROUP, 0);
    for (int island = first; island != END_OF_GROUP; island = census->next_in_group[island])
        hashi_name_island(findings, island);
}

static void report_all(struct findings *findings, const struct census *census, struct strays strays)
{
    for (int i = 0; i < strays.length; i++)
        if (strays.among[i].count > 0 && is_stray(census->puzzle, strays.among[i]))
            hashi_report_stray(findings, census->puzzle, strays.among[i]);
    report_links(findings, census);
    bool clues_are_met = report_islands(findings, census);
    if (!clues_are_met)
        for (int group = 0; group < census->group_count; group++)
            report_if_sealed(findings, census, group);
    else if (census->group_count > 1)
        report_disconnected(findings, census);
}

static hashi_status judge(struct census *census, struct strays strays, hashi_verdict **verdict,
                          hashi_error *error)
{
    struct findings findings = {0};
    hashi_count_groups(census);
    report_all(&findings, census, strays);
    *verdict = hashi_verdict_new(&findings, census->group_of, census->puzzle->island_count,
                                 census->group_count);
    if (!*verdict)
        return REFUSE(error, HASHI_NO_MEMORY, 0, "out of memory");
    if ((*verdict)->fault_count > 0)
        report_all(&findings, census, strays);
    return HASHI_OK;
}

hashi_status hashi_check_board(const hashi_puzzle *puzzle, const uint8_t *board,
                               hashi_verdict **verdict)
{
    struct census census;
    census.puzzle = puzzle;
    for (int link = 0; link < puzzle->link_count; link++)
        census.counts[link] = board[link];
    return judge(&census, (struct strays){0}, verdict, NULL);
}

static hashi_status refuse_repeat(hashi_link ends, hashi_error *error)
{
    return REFUSE(error, HASHI_INVALID, 0, "the pair of islands %d and %d is given twice",
                  ends.from, ends.to);
}

static int compare_pairs(const void *one, const void *other)
{
    const hashi_link *a = one, *b = other;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

/* Sorts, since strays have no link to be marked as given, and there may be thousands. */
static hashi_status refuse_repeated_strays(struct strays strays, hashi_error *error)
{
    hashi_link *pairs = malloc(strays.length * sizeof *pairs);
    if (!pairs)
        return REFUSE(error, HASHI_NO_MEMORY, 0, "out of memory");
    for (int i = 0; i < strays.length; i++)
        pairs[i] = hashi_ends_of(strays.among[i]);
    qsort(pairs, strays.length, sizeof *pairs, compare_pairs);
    hashi_status status = HASHI_OK;
    for (int i = 1; i < strays.length && status == HASHI_OK; i++)
        if (compare_pairs(&pairs[i - 1], &pairs[i]) == 0)
            status = refuse_repeat(pairs[i], error);
    free(pairs);
    return status;
}

/* Validates the bridges, and enters those that are on links into the census's counts. */
static hashi_status enter_bridges(struct census *census, const hashi_bridge *bridges,
                                  int bridge_count, struct strays *strays, hashi_error *error)
{
    const hashi_puzzle *puzzle = census->puzzle;
    bool given[HASHI_MAX_LINKS];
    memset(given, false, puzzle->link_count * sizeof given[0]);
    memset(census->counts, 0, puzzle->link_count * sizeof census->counts[0]);
    for (int i = 0; i < bridge_count; i++) {
        hashi_status status = hashi_validate_bridge(puzzle, bridges[i], error);
        if (status != HASHI_OK)
            return status;
        int link = hashi_link_between(puzzle, bridges[i].from, bridges[i].to);
        if (link == HASHI_NO_LINK) {
            *strays = (struct strays){bridges, bridge_count};
        } else if (given[link]) {
            return refuse_repeat(puzzle->links[link], error);
        } else {
            given[link] = true;
            census->counts[link] = bridges[i].count;
        }
    }
    return strays->length > 0 ? refuse_repeated_strays(*strays, error) : HASHI_OK;
}

hashi_status hashi_check(const hashi_puzzle *puzzle, const hashi_bridge *bridges, int bridge_count,
                         hashi_verdict **verdict, hashi_error *error)
{
    struct census census;
    struct strays strays = {0};
    census.puzzle = puzzle;
    *verdict = NULL;
    hashi_status status = enter_bridges(&census, bridges, bridge_count, &strays, error);
    return status == HASHI_OK ? judge(&census, strays, verdict, error) : status;
}
