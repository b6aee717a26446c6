/* The argument by counting at one island: what it needs, what limits its links, and what follows.
 * That two islands share at most two bridges goes without saying. */
#include "engine/words/tell.h"

static void say_of_count(struct speech *speech, enum message message, const struct count *count,
                         int most)
{
    struct limits limits = hashi_limits_of(count);
    hashi_say(speech, message,
              FACTS(an_island("island", count->island), a_number("clue", count->clue),
                    a_count("degree", count->around->link_count), a_count("need", count->need),
                    a_count("most", most), count->bridges, as_either(count->bridges),
                    a_neighbor("neighbor", count->island, count->bridges.neighbors[0]),
                    a_number("bridge", count->bridges.bridges[0]),
                    some_clauses("since", SAY_SINCE, limits.clauses, limits.count)));
}

static void tell_need(struct speech *speech, const struct count *count)
{
    if (hashi_count_goes_beyond_board(count))
        hashi_say_first(speech, SAY_NOW);
    say_of_count(speech, count->need < count->clue ? SAY_NEEDS_MORE : SAY_NEEDS, count, 0);
}

void hashi_tell_counting(struct speech *speech, const struct count *count)
{
    int degree = count->around->link_count, spare = count->room - count->need;
    int slack = HASHI_MAX_BRIDGES * degree - count->clue;
    if (degree == 1) {
        say_of_count(speech, SAY_SOLE_NEIGHBOR, count, 0);
    } else if (count->open_links > 1 && spare == slack) {
        say_of_count(speech, spare == 0 ? SAY_DOUBLE_TO_EACH : SAY_ONE_TO_EACH, count,
                     count->clue - 1);
    } else {
        enum message ending = count->open_links == 1 ? SAY_ONLY_ONE_LEFT
                              : spare == 0           ? SAY_NONE_TO_SPARE
                                                     : SAY_ONE_TO_SPARE;
        tell_need(speech, count);
        say_of_count(speech, ending, count, count->need - 1);
    }
}

void hashi_tell_shortfall(struct speech *speech, const struct count *count)
{
    int most = HASHI_MAX_BRIDGES * count->around->link_count;
    if (most < count->clue) {
        say_of_count(speech, most == 0 ? SAY_NO_NEIGHBOR : SAY_TOO_FEW_NEIGHBORS, count, most);
    } else {
        tell_need(speech, count);
        say_of_count(speech, count->room == 0 ? SAY_GETS_NONE : SAY_GETS_TOO_FEW, count,
                     count->room);
    }
}
