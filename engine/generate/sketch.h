/* A puzzle in the making, with the solution from which its clues are counted.
 *
 * Its islands stay where they are. Whatever is done to its bridges, they remain a solution.
 */
#ifndef ENGINE_GENERATE_SKETCH_H
#define ENGINE_GENERATE_SKETCH_H

#include "engine/generate/layout.h"
#include "engine/puzzle.h"

/* In percent. */
struct style {
    int doubles; /* of the bridges first drawn */
    int loops;   /* of the links that could close a loop, how many are built */
    int repairs; /* of the links left open, how many get one more bridge in a round of repairs */
};

struct sketch {
    struct style style;
    hashi_puzzle *puzzle; /* whoever holds the sketch frees it */
    uint8_t solution[2 * MOST_GENERATED_ISLANDS];
};

/* Makes the puzzle of a layout, in the sketch's style: the layout's bridges, and some more that
 * close loops. */
hashi_status hashi_draw_sketch(struct sketch *sketch, const struct layout *layout,
                               struct dice *dice);

/* Gives a link one more bridge, and so its ends higher clues. False if it has no room for one. */
bool hashi_add_bridge(struct sketch *sketch, int link);

#endif
