/* Tells a line that gives a grid's size from a first row of islands. */
#ifndef ENGINE_FORMAT_HEADER_H
#define ENGINE_FORMAT_HEADER_H

#include "engine/format/outline.h"

/* The highest clues that can be met in a first row. */
enum { MOST_IN_CORNER = 2 * HASHI_MAX_BRIDGES, MOST_ON_EDGE = 3 * HASHI_MAX_BRIDGES };

/* If rows start with a header, sets *has_header and outlines the grid below it; otherwise outlines
 * them all. Refuses a header that does not match, and a line that could be either. */
hashi_status hashi_find_grid(struct rows rows, char declared_separator, struct outline *outline,
                             bool *has_header, struct draft *draft);

#endif
