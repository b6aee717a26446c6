/* A part of the board is cut off when all the links across its border are closed. The player sees
 * on the board why most of them are. The others are closed by the premises, and are told here. */
#include "engine/words/tell.h"

/* Islands with at most one way out. */
struct part {
    const int *islands;
    int island_count;
    int exit; /* a link, or HASHI_NO_LINK */
};

struct border {
    struct speech *speech;
    const struct premises *premises;
    bool is_inside[HASHI_MAX_ISLANDS];
    bool is_filled[HASHI_MAX_ISLANDS]; /* by the premises, and so closes a way out */
};

/* In stages, the step has had its turn. A lookahead has always been told. */
static void tell_closing_step(const struct border *border, const hashi_step *step)
{
    struct speech *speech = border->speech;
    const struct premises *premises = border->premises;
    bool is_crossed = step->technique == HASHI_CROSSED;
    if (premises->telling == IN_STAGES || step->technique == HASHI_LOOKAHEAD ||
        (is_crossed && !hashi_premises_cross(premises, speech->puzzle, step)))
        return;
    if (is_crossed && premises->telling == IN_SUMMARY)
        hashi_say(speech, SAY_WOULD_BLOCK, FACTS(a_link("pair", speech->puzzle, step->link)));
    else
        hashi_tell_upper_bound(speech, step);
}

static void tell_closed_link(struct border *border, int link)
{
    const hashi_puzzle *puzzle = border->speech->puzzle;
    const hashi_step *step = hashi_premise_limiting(border->premises, link, 0);
    hashi_link ends = hashi_link_at(puzzle, link);
    struct told *told = border->premises->told;
    if (told && told->is_closed[link])
        return;
    if (told)
        told->is_closed[link] = true;
    if (step)
        tell_closing_step(border, step);
    else if (hashi_premises_fill(border->premises, puzzle, ends.from))
        border->is_filled[ends.from] = true;
    else if (hashi_premises_fill(border->premises, puzzle, ends.to))
        border->is_filled[ends.to] = true;
}

static void tell_filled(const struct border *border)
{
    struct told *told = border->premises->told;
    enum message message = told ? SAY_WOULD_FILL : SAY_FILLED;
    for (int island = 0; island < hashi_island_count(border->speech->puzzle); island++) {
        if (!border->is_filled[island] || (told && told->is_full[island]))
            continue;
        if (told)
            told->is_full[island] = true;
        hashi_say(border->speech, message, FACTS(an_island("island", island)));
        message = told ? SAY_WOULD_ALSO_FILL : SAY_ALSO_FILLED;
    }
    if (message == SAY_ALSO_FILLED)
        hashi_say_first(border->speech, SAY_SO);
}

/* `opening` begins the first sentence that rests on the premises' bridges, unless in a summary. */
static void tell_border(struct speech *speech, struct part part, const struct premises *premises,
                        enum message opening)
{
    struct border border = {speech, premises};
    for (int i = 0; i < part.island_count; i++)
        border.is_inside[part.islands[i]] = true;
    for (int link = 0; link < hashi_link_count(speech->puzzle); link++) {
        hashi_link ends = hashi_link_at(speech->puzzle, link);
        if (link != part.exit && border.is_inside[ends.from] != border.is_inside[ends.to])
            tell_closed_link(&border, link);
    }
    if (premises->telling != IN_SUMMARY && hashi_premises_go_beyond_board(premises))
        hashi_say_first(speech, opening);
    tell_filled(&border);
}

void hashi_tell_only_exit(struct speech *speech, const hashi_step *step,
                          const struct premises *premises)
{
    hashi_link ends = hashi_seen_from(speech->puzzle, step, step->link);
    bool is_summary = premises->telling == IN_SUMMARY;
    tell_border(speech, (struct part){step->islands, step->island_count, step->link}, premises,
                SAY_NOW);
    hashi_say(speech, is_summary ? SAY_WOULD_NEED_EXIT : SAY_ONLY_EXIT,
              FACTS(an_island("island", ends.from), a_neighbor("neighbor", ends.from, ends.to),
                    a_count("size", step->island_count)));
}

/* The part is called after an island that was not just said to be full. */
void hashi_tell_cut_off(struct speech *speech, const hashi_conflict *conflict,
                        const struct premises *premises)
{
    tell_border(speech, (struct part){conflict->islands, conflict->island_count, HASHI_NO_LINK},
                premises, SAY_BUT_NOW);
    int place = 0;
    while (place + 1 < conflict->island_count &&
           (hashi_premises_fill(premises, speech->puzzle, conflict->islands[place]) ||
            hashi_would_repeat_place(&speech->mentions, speech->puzzle, conflict->islands[place])))
        place++;
    hashi_say(speech, premises->telling == IN_SUMMARY ? SAY_WOULD_CUT_OFF : SAY_CUT_OFF,
              FACTS(an_island("island", conflict->islands[place]),
                    a_count("size", conflict->island_count)));
}
