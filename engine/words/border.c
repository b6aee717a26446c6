/* A part of the board is cut off when all the links across its border are closed. A step that
 * closes a link says so. A step that builds a bridge does not say which islands it fills, and the
 * player cannot see on the board that they are full. So those on the border are named here. */
#include "engine/words/tell.h"

static void mark_border(const hashi_puzzle *puzzle, struct part part, bool *is_on_border)
{
    bool is_inside[HASHI_MAX_ISLANDS] = {0};
    for (int i = 0; i < part.island_count; i++)
        is_inside[part.islands[i]] = true;
    for (int link = 0; link < hashi_link_count(puzzle); link++) {
        hashi_link ends = hashi_link_at(puzzle, link);
        if (link != part.exit && is_inside[ends.from] != is_inside[ends.to])
            is_on_border[ends.from] = is_on_border[ends.to] = true;
    }
}

void hashi_tell_filled_border(struct speech *speech, struct part part,
                              const struct premises *premises)
{
    bool is_on_border[HASHI_MAX_ISLANDS] = {0};
    mark_border(speech->puzzle, part, is_on_border);
    int named = 0;
    for (int island = 0; island < hashi_island_count(speech->puzzle); island++)
        if (is_on_border[island] && hashi_premises_fill(premises, speech->puzzle, island))
            hashi_say(speech, named++ ? SAY_ALSO_FILLED : SAY_FILLED,
                      FACTS(an_island("island", island)));
    if (named > 0)
        hashi_say_first(speech, SAY_SO);
}
