#include "engine/generate/sketch.h"

#include <string.h>

static void set_count(struct sketch *sketch, int link, int count)
{
    hashi_puzzle *puzzle = sketch->puzzle;
    int more = count - sketch->solution[link];
    puzzle->islands[puzzle->links[link].from].clue += more;
    puzzle->islands[puzzle->links[link].to].clue += more;
    sketch->solution[link] = (uint8_t)count;
}

static bool is_crossed(const struct sketch *sketch, int link)
{
    return hashi_built_crossing(sketch->puzzle, sketch->solution, link) != HASHI_NO_LINK;
}

static int single_or_double(const struct sketch *sketch, struct dice *dice)
{
    return 1 + hashi_chance(dice, sketch->style.doubles);
}

static void draw_bridges(struct sketch *sketch, const struct layout *layout, struct dice *dice)
{
    hashi_puzzle *puzzle = sketch->puzzle;
    memset(sketch->solution, 0, puzzle->link_count);
    for (int island = 0; island < puzzle->island_count; island++)
        puzzle->islands[island].clue = 0;
    for (int link = 0; link < puzzle->link_count; link++) {
        hashi_link ends = puzzle->links[link];
        if (hashi_layout_joins(layout, puzzle->islands[ends.from], puzzle->islands[ends.to]))
            set_count(sketch, link, single_or_double(sketch, dice));
    }
    for (int link = 0; link < puzzle->link_count; link++)
        if (!sketch->solution[link] && !is_crossed(sketch, link) &&
            hashi_chance(dice, sketch->style.loops))
            set_count(sketch, link, single_or_double(sketch, dice));
}

hashi_status hashi_draw_sketch(struct sketch *sketch, const struct layout *layout,
                               struct dice *dice)
{
    hashi_status status = hashi_puzzle_new(layout->width, layout->height, layout->islands,
                                           layout->island_count, &sketch->puzzle, NULL);
    if (status == HASHI_OK)
        draw_bridges(sketch, layout, dice);
    return status;
}

bool hashi_add_bridge(struct sketch *sketch, int link)
{
    if (sketch->solution[link] == HASHI_MAX_BRIDGES || is_crossed(sketch, link))
        return false;
    set_count(sketch, link, sketch->solution[link] + 1);
    return true;
}
