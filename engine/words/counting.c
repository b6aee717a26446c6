/* The argument by counting at one island: what it needs, what each neighbour can still take and
 * why, and what is left over. Neighbours that are held back for one reason share a sentence.
 *
 * The engine gives each link's most, but not the reason for it. A most below 2 comes from a
 * premise, or else from what the neighbour lacks. It never comes from what the island itself lacks:
 * that link could then take all that is needed, and there would be nothing to argue.
 */
#include "engine/words/tell.h"

struct count {
    struct speech *speech;
    const struct premises *premises;
    const hashi_surroundings *around;
    int island, clue;
    int built;  /* on all its links */
    int spare;  /* what the links other than the target can still take */
    int target; /* the place in `around` of the link that the step is about; SIDES if none */
    bool said_now;
};

static struct count begin_count(struct speech *speech, const struct premises *premises, int island,
                                const hashi_surroundings *around, int link)
{
    int clue = hashi_island_at(speech->puzzle, island).clue;
    struct count count = {speech, premises, around, island, clue, .target = SIDES};
    for (int side = 0; side < around->link_count; side++) {
        count.built += around->links[side].least;
        if (around->links[side].link == link)
            count.target = side;
        else
            count.spare += around->links[side].most - around->links[side].least;
    }
    return count;
}

/* Once is enough for one argument. */
static void say_now_if_built_at(struct count *count, int island)
{
    if (!count->said_now &&
        hashi_premises_build_at(count->premises, count->speech->puzzle, island)) {
        hashi_say_first(count->speech, SAY_NOW);
        count->said_now = true;
    }
}

static void tell_need(struct count *count)
{
    say_now_if_built_at(count, count->island);
    hashi_say(count->speech, count->built > 0 ? SAY_ISLAND_UNDER : SAY_NEEDS,
              FACTS(an_island("island", count->island), a_number("count", count->built),
                    a_number("need", count->clue - count->built),
                    a_number("degree", count->around->link_count)));
}

static enum message limit_by_premise(const hashi_step *premise, int least, int most)
{
    bool is_supposed = premise->bound == HASHI_AT_LEAST;
    if (premise->technique == HASHI_CROSSED)
        return SAY_BLOCKED;
    if (most == 0)
        return is_supposed ? SAY_SUPPOSED_NONE : SAY_SHOWN_NONE;
    if (least > 0)
        return is_supposed ? SAY_SUPPOSED_NO_SECOND : SAY_SHOWN_NO_SECOND;
    return is_supposed ? SAY_SUPPOSED_NO_DOUBLE : SAY_SHOWN_NO_DOUBLE;
}

static enum message limit_on(const struct count *count, int side)
{
    static const enum message by_the_rules[] = {SAY_TAKES_TWO, SAY_TAKES_SECOND,
                                                SAY_ALREADY_DOUBLE};
    int least = count->around->links[side].least, most = count->around->links[side].most;
    if (most == HASHI_MAX_BRIDGES)
        return by_the_rules[least];
    const hashi_step *premise =
        hashi_premise_limiting(count->premises, count->around->links[side].link, most);
    if (premise)
        return limit_by_premise(premise, least, most);
    if (most <= least)
        return SAY_FULL;
    int neighbor = count->around->links[side].neighbor;
    return hashi_island_at(count->speech->puzzle, neighbor).clue == 1 ? SAY_TAKES_ONE
                                                                      : SAY_LACKS_ONE;
}

/* In the catalogue's order, which goes from links that can take nothing to those that take most. */
static void tell_limits(struct count *count)
{
    const hashi_surroundings *around = count->around;
    enum message limits[SIDES];
    for (int side = 0; side < around->link_count; side++)
        limits[side] = side == count->target ? MESSAGE_COUNT : limit_on(count, side);
    for (enum message limit = SAY_ALREADY_DOUBLE; limit <= SAY_TAKES_TWO; limit++) {
        struct fact sharing = {"neighbors", FACT_NEIGHBORS, .island = count->island};
        for (int side = 0; side < around->link_count; side++) {
            if (limits[side] != limit)
                continue;
            sharing.neighbors[sharing.number++] = around->links[side].neighbor;
            if (limit == SAY_FULL || limit == SAY_LACKS_ONE)
                say_now_if_built_at(count, around->links[side].neighbor);
        }
        if (sharing.number > 0)
            hashi_say(count->speech, limit, FACTS(sharing));
    }
}

/* A case that the clue and the number of neighbours settle alone; MESSAGE_COUNT if it is none. */
static enum message at_a_glance(const struct count *count, const hashi_step *step)
{
    int slack = HASHI_MAX_BRIDGES * count->around->link_count - count->clue;
    if (count->around->link_count == 1)
        return SAY_SOLE_NEIGHBOR;
    if (step->technique == HASHI_ONLY_NEIGHBOR)
        return MESSAGE_COUNT;
    if (slack == 0 && step->count == HASHI_MAX_BRIDGES)
        return SAY_DOUBLE_TO_EACH;
    if (slack == 1 && step->count == 1)
        return SAY_ONE_TO_EACH;
    return MESSAGE_COUNT;
}

static enum message what_follows(const struct count *count, const hashi_step *step)
{
    if (step->count - step->built == count->clue - count->built)
        return step->built > 0 ? SAY_ONLY_SECOND_LEFT : SAY_ONLY_ONE_LEFT;
    if (step->built > 0)
        return SAY_LEAVES_SECOND;
    return step->count < count->around->links[count->target].most ? SAY_LEAVES_SOME
                                                                  : SAY_LEAVES_EXACTLY;
}

void hashi_tell_counting(struct speech *speech, const hashi_step *step,
                         const struct premises *premises)
{
    const hashi_surroundings *around = &step->surroundings;
    struct count count = begin_count(speech, premises, step->islands[0], around, step->link);
    enum message ending = at_a_glance(&count, step);
    if (ending == MESSAGE_COUNT) {
        tell_need(&count);
        tell_limits(&count);
        ending = what_follows(&count, step);
    }
    hashi_say(speech, ending,
              FACTS(an_island("island", count.island), a_number("clue", count.clue),
                    a_neighbor("neighbor", count.island, around->links[count.target].neighbor),
                    a_number("count", step->count), a_number("need", count.clue - count.built),
                    a_number("covered", count.spare), a_number("degree", around->link_count),
                    a_number("most", HASHI_MAX_BRIDGES * (around->link_count - 1))));
}

void hashi_tell_shortfall(struct speech *speech, const hashi_conflict *conflict,
                          const struct premises *premises)
{
    struct count count =
        begin_count(speech, premises, conflict->islands[0], &conflict->surroundings, HASHI_NO_LINK);
    count.said_now = speech->sentence_is_open;
    tell_need(&count);
    tell_limits(&count);
    hashi_say(speech, conflict->bridges > 0 ? SAY_GETS_TOO_FEW : SAY_GETS_NONE,
              FACTS(a_number("most", conflict->bridges), a_number("clue", count.clue)));
}
