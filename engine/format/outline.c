#include "engine/format/outline.h"

/* Whether a row without any mark or clue is a row of water. One of the wrong length is that too if
 * it lies inside the grid, so that it is refused. */
static bool is_water_row(const struct outline *outline, struct passage row, int cells)
{
    if (outline->marked || !outline->spacing.separator)
        return false;
    return cells == outline->width ||
           (row.line > outline->first_line && row.line < outline->last_line);
}

bool hashi_take_grid_row(const struct outline *outline, struct rows *rows, struct passage *row)
{
    while (hashi_take_row(rows, row)) {
        struct row_measure measure = hashi_measure_row(row->text, outline->spacing);
        if (measure.filled > 0 || is_water_row(outline, *row, measure.cells))
            return true;
    }
    return false;
}

struct outline hashi_find_outline(struct rows rows, char declared_separator)
{
    struct outline outline = {.rows = rows,
                              .spacing = hashi_find_spacing(rows, declared_separator)};
    struct row_measure first = {0};
    bool solid = true;
    for (struct passage row; hashi_take_row(&rows, &row); outline.all_rows++) {
        struct row_measure measure = hashi_measure_row(row.text, outline.spacing);
        if (measure.filled == 0)
            continue;
        if (first.filled == 0) {
            first = measure;
            outline.first_line = row.line;
        }
        outline.last_line = row.line;
        outline.water += measure.water;
        outline.islands += measure.islands;
        outline.high_numbers += measure.high_numbers;
        solid &= measure.left == first.left && measure.filled == first.filled &&
                 measure.filled == measure.right - measure.left + 1;
    }
    outline.marked = solid && outline.water > 0;
    outline.left = outline.marked ? first.left : 0;
    outline.width = outline.marked ? first.filled : first.cells;
    rows = outline.rows;
    for (struct passage row; hashi_take_grid_row(&outline, &rows, &row);)
        outline.height++;
    return outline;
}
