/* The steps of a hint, and the words before and after them. */
#include "engine/words/tell.h"

/* By a lookahead's bound, and by whether it is about a first bridge or a second. */
static const struct lookahead_words {
    enum message supposition, conclusion;
} lookahead_words[][HASHI_MAX_BRIDGES] = {
    [HASHI_AT_LEAST] = {{SAY_SUPPOSE_NONE, SAY_HENCE_BRIDGE},
                        {SAY_SUPPOSE_NO_DOUBLE, SAY_HENCE_DOUBLE}},
    [HASHI_AT_MOST] = {{SAY_SUPPOSE_BRIDGE, SAY_HENCE_NONE},
                       {SAY_SUPPOSE_DOUBLE, SAY_HENCE_NO_DOUBLE}},
};

static struct lookahead_words words_for(const hashi_step *step)
{
    if (step->bound == HASHI_AT_LEAST && step->built > 0)
        return (struct lookahead_words){SAY_SUPPOSE_NO_SECOND, SAY_HENCE_DOUBLE};
    return lookahead_words[step->bound][step->count - (step->bound == HASHI_AT_LEAST)];
}

static void say_of_link(struct speech *speech, enum message message, const hashi_step *step)
{
    hashi_link ends = hashi_link_at(speech->puzzle, step->link);
    hashi_say(speech, message,
              FACTS(a_pair("pair", ends.from, ends.to), a_number("size", step->island_count)));
}

static bool crosses_unseen_bridge(const hashi_puzzle *puzzle, const hashi_step *step,
                                  const struct premises *premises)
{
    return hashi_premises_build_on(premises,
                                   hashi_link_between(puzzle, step->islands[0], step->islands[1]));
}

static void tell_crossed(struct speech *speech, const hashi_step *step,
                         const struct premises *premises)
{
    hashi_link ends = hashi_link_at(speech->puzzle, step->link);
    const int *bridge = step->islands;
    if (crosses_unseen_bridge(speech->puzzle, step, premises))
        hashi_say_first(speech, SAY_NOW);
    hashi_say(
        speech, SAY_WOULD_CROSS,
        FACTS(a_pair("pair", ends.from, ends.to), a_pair("other_pair", bridge[0], bridge[1])));
}

static void tell_closed_group(struct speech *speech, const hashi_step *step,
                              const struct premises *premises)
{
    for (int i = 0; i < step->island_count; i++)
        if (hashi_premises_build_at(premises, speech->puzzle, step->islands[i]))
            hashi_say_first(speech, SAY_NOW);
    say_of_link(speech, step->count == 0 ? SAY_BRIDGE_CLOSES_GROUP : SAY_DOUBLE_CLOSES_GROUP, step);
}

/* The ends of a link, with `to` first if it alone is among the step's islands: a sentence starts
 * from where the player is looking. */
static hashi_link seen_from(const hashi_puzzle *puzzle, const hashi_step *step, int link)
{
    hashi_link ends = hashi_link_at(puzzle, link);
    bool has_from = false, has_to = false;
    for (int i = 0; i < step->island_count; i++) {
        has_from |= step->islands[i] == ends.from;
        has_to |= step->islands[i] == ends.to;
    }
    return has_to && !has_from ? (hashi_link){ends.to, ends.from} : ends;
}

static void tell_only_exit(struct speech *speech, const hashi_step *step,
                           const struct premises *premises)
{
    hashi_link ends = seen_from(speech->puzzle, step, step->link);
    if (hashi_premises_go_beyond_board(premises))
        hashi_say_first(speech, SAY_NOW);
    hashi_tell_filled_border(speech, (struct part){step->islands, step->island_count, step->link},
                             premises);
    hashi_say(speech, SAY_ONLY_EXIT,
              FACTS(an_island("island", ends.from), a_neighbor("neighbor", ends.from, ends.to),
                    a_number("size", step->island_count)));
}

void hashi_tell_step(struct speech *speech, const hashi_step *step, const struct premises *premises)
{
    switch (step->technique) {
    case HASHI_ONLY_NEIGHBOR:
    case HASHI_CAPACITY:
        hashi_tell_counting(speech, step, premises);
        break;
    case HASHI_CROSSED:
        tell_crossed(speech, step, premises);
        break;
    case HASHI_ISOLATED_PAIR:
        say_of_link(speech, step->count == 0 ? SAY_PAIR_OF_ONES : SAY_PAIR_OF_TWOS, step);
        break;
    case HASHI_CLOSED_GROUP:
        tell_closed_group(speech, step, premises);
        break;
    case HASHI_ONLY_EXIT:
        tell_only_exit(speech, step, premises);
        break;
    case HASHI_LOOKAHEAD:
        say_of_link(speech, words_for(step).supposition, step);
        break;
    case HASHI_SEARCH:
        break;
    }
}

bool hashi_goes_without_saying(const hashi_puzzle *puzzle, const hashi_step *step,
                               const struct premises *premises)
{
    return step->technique == HASHI_CROSSED && !crosses_unseen_bridge(puzzle, step, premises);
}

void hashi_tell_conclusion(struct speech *speech, const hashi_step *lookahead)
{
    say_of_link(speech, words_for(lookahead).conclusion, lookahead);
}

static enum message kind_of_mistake(const hashi_hint *hint)
{
    if (hint->conflict.code == HASHI_NO_FAULT)
        return SAY_DISTANT_MISTAKE;
    struct premises proof = {.steps = hint->steps, .step_count = hint->step_count};
    return hashi_premises_go_beyond_board(&proof) ? SAY_HIDDEN_MISTAKE : SAY_MISTAKE;
}

void hashi_tell_preface(struct speech *speech, const hashi_hint *hint)
{
    if (hint->kind == HASHI_HINT_REMOVE)
        hashi_say(speech, kind_of_mistake(hint), NULL);
    else if (hint->kind == HASHI_HINT_BUILD && hint->technique == HASHI_SEARCH)
        hashi_say(speech, SAY_SEARCHED, NULL);
}

/* Where the conflict is a bridge too many in plain sight, the advice needs no introduction. */
void hashi_tell_blame(struct speech *speech, const hashi_hint *hint)
{
    hashi_fault_code code = hint->conflict.code;
    if (code == HASHI_ISLAND_UNDER || code == HASHI_DISCONNECTED ||
        (code != HASHI_NO_FAULT && hint->step_count > 0))
        hashi_say(speech, SAY_BLAME, NULL);
}

void hashi_tell_advice(struct speech *speech, const hashi_hint *hint)
{
    if (hint->kind == HASHI_HINT_SOLVED) {
        hashi_say(speech, SAY_SOLVED, NULL);
        return;
    }
    hashi_link ends = hashi_link_at(speech->puzzle, hint->link);
    if (hint->kind == HASHI_HINT_BUILD && hint->step_count > 0)
        ends = seen_from(speech->puzzle, &hint->steps[hint->step_count - 1], hint->link);
    if (hint->kind == HASHI_HINT_BUILD)
        hashi_say(speech, hint->built > 0 ? SAY_BUILD_SECOND : SAY_BUILD,
                  FACTS(a_pair("pair", ends.from, ends.to), a_number("count", hint->count)));
    else
        hashi_say(speech, hint->count > 0 ? SAY_REMOVE_SECOND : SAY_REMOVE,
                  FACTS(a_pair("pair", ends.from, ends.to), a_number("count", hint->built)));
}
