/* Tells several grids or lists from one that has blank lines or comments inside it.
 *
 * A block is some rows, with the titles and comments above them.
 */
#ifndef ENGINE_FORMAT_BLOCKS_H
#define ENGINE_FORMAT_BLOCKS_H

#include "engine/format/draft.h"
#include "engine/format/span.h"

/* What ends a block, from the strongest sign of a new puzzle to the weakest. */
enum boundary {
    BOUNDARY_HEADING, /* a blank line and a comment */
    BOUNDARY_BLANK,
    BOUNDARY_COMMENT,
    BOUNDARY_COUNT,
};

/* The blocks that are left. */
struct blocks {
    struct passage lines;
    enum boundary boundary;
    bool water_is_marked; /* so a row of empty cells is a blank line, and not water */
};

/* Moves lines past the rows of water that close a grid, if an empty line follows them. Without one,
 * they are a gap before the next title. */
void hashi_skip_water_rows(struct passage *lines);

bool hashi_take_block(struct blocks *blocks, struct passage *block);

enum grouping { ONE_PUZZLE, SEVERAL_PUZZLES, ONE_OR_SEVERAL };

/* Unless lines are one puzzle, sets *blocks to them, at the strongest boundary that they have. The
 * draft serves for trials. */
enum grouping hashi_group_rows(struct passage lines, struct blocks *blocks, struct draft *draft);

#endif
