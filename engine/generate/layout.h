/* Where the islands of a new puzzle lie, and bridges that join them all without crossing. */
#ifndef ENGINE_GENERATE_LAYOUT_H
#define ENGINE_GENERATE_LAYOUT_H

#include "engine/generate/dice.h"
#include "engine/hashi.h"

enum {
    /* Islands never touch, so at most every other cell has one. */
    MOST_GENERATED_ISLANDS = HASHI_MAX_GENERATED_SIDE * HASHI_MAX_GENERATED_SIDE / 2,
    /* The board lies in a frame one cell wide, at which every ray ends. */
    FRAMED_SIDE = HASHI_MAX_GENERATED_SIDE + 2,
};

/* A direction in which an island has yet to grow. */
struct shoot {
    int16_t cell, stride;
};

struct layout {
    int width, height;
    hashi_island islands[MOST_GENERATED_ISLANDS]; /* in no order; each clue is 1 */
    int island_count;

    uint8_t cells[FRAMED_SIDE * FRAMED_SIDE];
    struct shoot shoots[4 * MOST_GENERATED_ISLANDS];
    int shoot_count;
};

/* One try. False unless a fifth of the cells came out as islands, with one on each border. */
bool hashi_grow_layout(struct layout *layout, int width, int height, struct dice *dice);

/* Whether the layout has a bridge between two islands that a link joins, given in reading order. */
bool hashi_layout_joins(const struct layout *layout, hashi_island from, hashi_island to);

#endif
