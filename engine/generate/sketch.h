/* A puzzle in the making, with the solution from which its clues are counted.
 *
 * Its islands stay where they are. Whatever is done to its bridges, they remain a solution.
 */
#ifndef ENGINE_GENERATE_SKETCH_H
#define ENGINE_GENERATE_SKETCH_H

#include "engine/generate/layout.h"
#include "engine/puzzle.h"

struct sketch {
    hashi_puzzle *puzzle; /* whoever holds the sketch frees it */
    uint8_t solution[2 * MOST_GENERATED_ISLANDS];
};

/* Makes the puzzle of a layout, as yet without bridges. */
hashi_status hashi_sketch_new(struct sketch *sketch, const struct layout *layout);

/* Draws all the bridges afresh: those of the layout, and some more that close loops. */
void hashi_draw_bridges(struct sketch *sketch, const struct layout *layout, struct dice *dice);

/* Gives a link another count, and so its ends other clues. False if a bridge crosses it. */
bool hashi_redraw_link(struct sketch *sketch, int link, struct dice *dice);

#endif
