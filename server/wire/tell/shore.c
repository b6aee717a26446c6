/* A part of the board is cut off when the links across its shore are closed. A step that closes a
 * link says so, but one that builds a bridge does not say which islands that fills. So those are
 * named here, where they matter: the player cannot see on the board that they are full. */
#include "server/wire/tell/tell.h"

static void mark_shore(const hashi_puzzle *puzzle, struct part part, bool *is_on_shore)
{
    bool is_inside[HASHI_MAX_ISLANDS] = {0};
    for (int i = 0; i < part.island_count; i++)
        is_inside[part.islands[i]] = true;
    for (int link = 0; link < hashi_link_count(puzzle); link++) {
        hashi_link ends = hashi_link_at(puzzle, link);
        if (link != part.exit && is_inside[ends.from] != is_inside[ends.to])
            is_on_shore[ends.from] = is_on_shore[ends.to] = true;
    }
}

void tell_filled_shore(struct speech *speech, struct part part, const struct premises *premises)
{
    bool is_on_shore[HASHI_MAX_ISLANDS] = {0};
    mark_shore(speech->puzzle, part, is_on_shore);
    int named = 0;
    for (int island = 0; island < hashi_island_count(speech->puzzle); island++)
        if (is_on_shore[island] && premises_fill(premises, speech->puzzle, island))
            say(speech, named++ ? SAY_ALSO_FILLED : SAY_FILLED, FACTS(an_island("island", island)));
    if (named > 0)
        say_first(speech, SAY_SO);
}
