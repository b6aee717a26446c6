/* Finds where a grid lies in its text, before any cell is judged. */
#ifndef ENGINE_FORMAT_OUTLINE_H
#define ENGINE_FORMAT_OUTLINE_H

#include "engine/format/table.h"

struct outline {
    struct rows rows;
    struct spacing spacing;
    /* Every cell of water has a mark, so empty cells are not the grid's: they are margins, blank
     * lines and closing separators. Otherwise each empty cell is water. */
    bool marked;
    int left;          /* the cells of margin before each row */
    int width, height; /* 0 if nothing is filled in */
    int water, islands, high_numbers;
    int all_rows;              /* blank ones too */
    int first_line, last_line; /* of the rows with something in them */
};

struct outline hashi_find_outline(struct rows rows, char declared_separator);

/* Takes the next row of the grid from rows, which start as outline->rows. */
bool hashi_take_grid_row(const struct outline *outline, struct rows *rows, struct passage *row);

#endif
