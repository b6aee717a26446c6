/* Goes through every solution that a small board can have, one after another.
 *
 * Random search finds the last few puzzles of a kind only after a very long time, and can never
 * tell that none is left. A census does both. A zeroed one is at its start.
 */
#ifndef ENGINE_GENERATE_CENSUS_H
#define ENGINE_GENERATE_CENSUS_H

#include "engine/generate/sketch.h"

struct census {
    uint64_t islands; /* of the current layout: a bit for each cell, in reading order */
};

/* Turns the sketch into the next solution; HASHI_RUN_OUT after the last. Of layouts that are each
 * other's turns or mirror images, only one is visited. The board must have fewer than 64 cells, and
 * nothing else may change the sketch between calls. `layout` is scratch with the board's size. */
hashi_status hashi_next_in_census(struct census *census, struct sketch *sketch,
                                  struct layout *layout);

#endif
