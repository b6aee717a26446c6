/* Cuts a grid of text into rows, and rows into cells. */
#ifndef ENGINE_FORMAT_TABLE_H
#define ENGINE_FORMAT_TABLE_H

#include "engine/format/draft.h"
#include "engine/format/span.h"

/* The rows that are left. A line end or a slash ends a row. */
struct rows {
    struct passage lines, rest_of_line;
    bool are_numbered; /* each row starts with its number, which is left out */
};

struct rows hashi_rows(struct passage lines);
bool hashi_take_row(struct rows *rows, struct passage *row); /* skips comments and spaces */

/* Takes a number from the start of a row, with the one separator or space that must follow it. */
bool hashi_take_row_number(struct span *row, int *number);

/* How the cells of a grid are set apart. With neither member, each character is a cell. */
struct spacing {
    char separator; /* between cells, which may then be empty; or NUL */
    bool spaced;
};

/* declared is a separator that the file names, or NUL. */
struct spacing hashi_find_spacing(struct rows rows, char declared);

/* The cells that are left of one row. */
struct cells {
    struct span rest;
    struct spacing spacing;
    bool ended;
};

struct cells hashi_cells(struct span row, struct spacing spacing);
bool hashi_take_cell(struct cells *cells, struct span *cell); /* without quotes and spaces */

struct row_measure {
    int cells;
    int filled;         /* cells that are not empty */
    int left, right;    /* the columns of the first and the last of those */
    int water, islands; /* of those, the marks for water and the numbers */
    int high_numbers;   /* of the numbers, those above any clue */
};

struct row_measure hashi_measure_row(struct span row, struct spacing spacing);

/* 0 for water or an empty cell, the clue for a number, or else -1. */
int hashi_cell_value(struct span text);

/* Adds the cell's island, if it has one. */
hashi_status hashi_read_cell(struct span text, int cell, struct draft *draft);

#endif
