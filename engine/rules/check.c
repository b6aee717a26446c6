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
#include "engine/rules/survey.h"

/* The bridges as the player gave them, if any of them is a stray. */
struct strays {
    const hashi_bridge *among;
    int length;
};

static bool is_stray(const hashi_puzzle *puzzle, hashi_bridge bridge)
{
    return hashi_link_between(puzzle, bridge.from, bridge.to) == HASHI_NO_LINK;
}

static void report_links(struct draft *draft, const struct survey *survey)
{
    const hashi_puzzle *puzzle = survey->puzzle;
    for (int link = 0; link < puzzle->link_count; link++) {
        if (survey->counts[link] == 0)
            continue;
        if (survey->counts[link] > HASHI_MAX_BRIDGES)
            hashi_report_too_many(draft, puzzle, link, survey->counts[link]);
        for (int i = puzzle->first_crossing[link]; i < puzzle->first_crossing[link + 1]; i++) {
            int other = puzzle->crossings[i];
            if (other > link && survey->counts[other])
                hashi_report_crossing(draft, puzzle, link, other);
        }
    }
}

/* Returns whether every clue is met. */
static bool report_islands(struct draft *draft, const struct survey *survey)
{
    int faults_before = draft->fault_count;
    for (int island = 0; island < survey->puzzle->island_count; island++) {
        int bridges = hashi_bridges_at(survey, island), clue = survey->puzzle->islands[island].clue;
        if (bridges != clue) {
            hashi_open_fault(draft, bridges > clue ? HASHI_ISLAND_OVER : HASHI_ISLAND_UNDER,
                             bridges);
            hashi_name_island(draft, island);
        }
    }
    return draft->fault_count == faults_before;
}

static void report_disconnected(struct draft *draft, const struct survey *survey)
{
    hashi_open_fault(draft, HASHI_DISCONNECTED, 0);
    for (int island = 0; island < survey->puzzle->island_count; island++)
        if (survey->group_of[island] != survey->largest_group)
            hashi_name_island(draft, island);
}

static void report_if_sealed(struct draft *draft, const struct survey *survey, int group)
{
    int first = survey->first_in_group[group];
    for (int island = first; island != END_OF_GROUP; island = survey->next_in_group[island])
        if (hashi_bridges_at(survey, island) != survey->puzzle->islands[island].clue)
            return;
    hashi_open_fault(draft, HASHI_SEALED_GROUP, 0);
    for (int island = first; island != END_OF_GROUP; island = survey->next_in_group[island])
        hashi_name_island(draft, island);
}

static void report_all(struct draft *draft, const struct survey *survey, struct strays strays)
{
    for (int i = 0; i < strays.length; i++)
        if (strays.among[i].count > 0 && is_stray(survey->puzzle, strays.among[i]))
            hashi_report_stray(draft, survey->puzzle, strays.among[i]);
    report_links(draft, survey);
    bool clues_are_met = report_islands(draft, survey);
    if (!clues_are_met)
        for (int group = 0; group < survey->group_count; group++)
            report_if_sealed(draft, survey, group);
    else if (survey->group_count > 1)
        report_disconnected(draft, survey);
}

static hashi_status judge(struct survey *survey, struct strays strays, hashi_verdict **verdict,
                          hashi_error *error)
{
    struct draft draft = {0};
    hashi_survey_groups(survey);
    report_all(&draft, survey, strays);
    *verdict = hashi_verdict_new(&draft, survey->group_of, survey->puzzle->island_count,
                                 survey->group_count);
    if (!*verdict)
        return REFUSE(error, HASHI_NO_MEMORY, 0, "out of memory");
    if ((*verdict)->fault_count > 0)
        report_all(&draft, survey, strays);
    return HASHI_OK;
}

hashi_status hashi_check_board(const hashi_puzzle *puzzle, const uint8_t *board,
                               hashi_verdict **verdict)
{
    struct survey survey;
    survey.puzzle = puzzle;
    for (int link = 0; link < puzzle->link_count; link++)
        survey.counts[link] = board[link];
    return judge(&survey, (struct strays){0}, verdict, NULL);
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

/* Validates the bridges, and enters those that are on links into the survey's counts. */
static hashi_status enter_bridges(struct survey *survey, const hashi_bridge *bridges,
                                  int bridge_count, struct strays *strays, hashi_error *error)
{
    const hashi_puzzle *puzzle = survey->puzzle;
    bool given[HASHI_MAX_LINKS];
    memset(given, false, puzzle->link_count * sizeof given[0]);
    memset(survey->counts, 0, puzzle->link_count * sizeof survey->counts[0]);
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
            survey->counts[link] = bridges[i].count;
        }
    }
    return strays->length > 0 ? refuse_repeated_strays(*strays, error) : HASHI_OK;
}

hashi_status hashi_check(const hashi_puzzle *puzzle, const hashi_bridge *bridges, int bridge_count,
                         hashi_verdict **verdict, hashi_error *error)
{
    struct survey survey;
    struct strays strays = {0};
    survey.puzzle = puzzle;
    *verdict = NULL;
    hashi_status status = enter_bridges(&survey, bridges, bridge_count, &strays, error);
    return status == HASHI_OK ? judge(&survey, strays, verdict, error) : status;
}
