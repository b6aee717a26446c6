#include "engine/format/sketch.h"

hashi_status hashi_sketch_size(struct sketch *sketch, int width, int height)
{
    if (width < 1 || height < 1)
        return REFUSE_INVALID(sketch, "the board is %dx%d; each side must be at least 1", width,
                              height);
    if (width > HASHI_MAX_SIDE || height > HASHI_MAX_SIDE)
        return REFUSE(sketch->error, HASHI_TOO_LARGE, sketch->line,
                      "the board is %dx%d; the limit is %dx%d", width, height, HASHI_MAX_SIDE,
                      HASHI_MAX_SIDE);
    sketch->width = width;
    sketch->height = height;
    return HASHI_OK;
}

hashi_status hashi_sketch_island(struct sketch *sketch, int cell, int clue)
{
    hashi_island island = {cell % sketch->width, cell / sketch->width, clue};
    if (clue < 1)
        return REFUSE_INVALID(sketch, "row %d, column %d has the clue 0; a clue is 1 to %d",
                              island.y + 1, island.x + 1, HASHI_MAX_CLUE);
    if (clue > HASHI_MAX_CLUE)
        return REFUSE_VARIANT(sketch,
                              "row %d, column %d has the clue %d; clues above %d are not supported",
                              island.y + 1, island.x + 1, clue, HASHI_MAX_CLUE);
    if (sketch->island_count < HASHI_MAX_ISLANDS)
        sketch->islands[sketch->island_count] = island;
    sketch->island_count++;
    return HASHI_OK;
}

hashi_status hashi_refuse_unknown_clue(const struct sketch *sketch, int cell)
{
    return REFUSE_VARIANT(sketch,
                          "row %d, column %d has an unknown clue (?); islands without a number "
                          "are not supported",
                          cell / sketch->width + 1, cell % sketch->width + 1);
}
