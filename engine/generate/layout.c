/* A layout grows from one island. Each island gets one chance in each direction to send a bridge
 * to a new island, which may lie in open water, or on another bridge and so close a loop. Growth
 * goes on until no chance is left, which fills the board evenly. */
#include "engine/generate/layout.h"

#include <string.h>

/* What a cell holds, as flags. */
enum {
    SOLID = 1, /* an island, or the frame */
    BRIDGE_ACROSS = 2,
    BRIDGE_DOWN = 4,
    BESIDE_ISLAND = 8, /* beside an island, so that no other may lie here */
    BRIDGE = BRIDGE_ACROSS | BRIDGE_DOWN,
};

enum { ACROSS = 1, DOWN = FRAMED_SIDE, NO_CELL = 0, CELLS_PER_ISLAND = 5 };

/* In percent. Longer bridges make links that cross, and gaps make small boards differ. */
enum { CHANCE_TO_GO_FURTHER = 45, CHANCE_OF_GAP = 12 };

static int cell_at(int x, int y)
{
    return (y + 1) * DOWN + x + 1;
}

static void clear(struct layout *layout, int width, int height)
{
    layout->width = width;
    layout->height = height;
    layout->island_count = layout->shoot_count = 0;
    memset(layout->cells, SOLID, (size_t)(height + 2) * DOWN);
    for (int y = 0; y < height; y++)
        memset(&layout->cells[cell_at(0, y)], 0, width);
}

static void add_island(struct layout *layout, int cell)
{
    static const int16_t strides[] = {ACROSS, DOWN, -ACROSS, -DOWN};
    layout->islands[layout->island_count++] = (hashi_island){cell % DOWN - 1, cell / DOWN - 1, 1};
    layout->cells[cell] = SOLID;
    for (int i = 0; i < 4; i++) {
        uint8_t *beside = &layout->cells[cell + strides[i]];
        layout->shoots[layout->shoot_count] = (struct shoot){(int16_t)cell, strides[i]};
        layout->shoot_count += !(*beside & (SOLID | BRIDGE));
        *beside |= BESIDE_ISLAND;
    }
}

/* A cell along the shoot where an island may lie, more often near than far; or NO_CELL. */
static int choose_site(const struct layout *layout, struct shoot shoot, struct dice *dice)
{
    int site = NO_CELL;
    for (int cell = shoot.cell + shoot.stride;; cell += shoot.stride) {
        uint8_t content = layout->cells[cell];
        if (!(content & (SOLID | BESIDE_ISLAND))) {
            site = cell;
            if (!hashi_chance(dice, CHANCE_TO_GO_FURTHER))
                return site;
        }
        if (content & (SOLID | BRIDGE))
            return site;
    }
}

static void grow(struct layout *layout, struct shoot shoot, struct dice *dice)
{
    int site = choose_site(layout, shoot, dice);
    if (site == NO_CELL || hashi_chance(dice, CHANCE_OF_GAP))
        return;
    uint8_t bridge =
        shoot.stride == ACROSS || shoot.stride == -ACROSS ? BRIDGE_ACROSS : BRIDGE_DOWN;
    for (int cell = shoot.cell + shoot.stride; cell != site; cell += shoot.stride)
        layout->cells[cell] |= bridge;
    add_island(layout, site);
}

static bool reaches_every_border(const struct layout *layout)
{
    bool left = false, right = false, top = false, bottom = false;
    for (int i = 0; i < layout->island_count; i++) {
        hashi_island island = layout->islands[i];
        left |= island.x == 0;
        right |= island.x == layout->width - 1;
        top |= island.y == 0;
        bottom |= island.y == layout->height - 1;
    }
    return left && right && top && bottom;
}

bool hashi_grow_layout(struct layout *layout, int width, int height, struct dice *dice)
{
    clear(layout, width, height);
    int x = hashi_roll(dice, width), y = hashi_roll(dice, height);
    add_island(layout, cell_at(x, y));
    while (layout->shoot_count > 0) {
        struct shoot *chosen = &layout->shoots[hashi_roll(dice, layout->shoot_count)];
        struct shoot shoot = *chosen;
        *chosen = layout->shoots[--layout->shoot_count];
        grow(layout, shoot, dice);
    }
    return layout->island_count * CELLS_PER_ISLAND >= width * height &&
           reaches_every_border(layout);
}

bool hashi_layout_joins(const struct layout *layout, hashi_island from, hashi_island to)
{
    int cell = cell_at(from.x, from.y);
    return from.y == to.y ? layout->cells[cell + ACROSS] & BRIDGE_ACROSS
                          : layout->cells[cell + DOWN] & BRIDGE_DOWN;
}
