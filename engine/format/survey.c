#include "engine/format/survey.h"

/* Whether a row without any mark or clue is a row of water. One of the wrong length is that too if
 * it lies inside the grid, so that it is refused. */
static bool is_water_row(const struct survey *survey, struct passage row, int cells)
{
    if (survey->marked || !survey->layout.separator)
        return false;
    return cells == survey->width ||
           (row.line > survey->first_line && row.line < survey->last_line);
}

bool hashi_take_grid_row(const struct survey *survey, struct rows *rows, struct passage *row)
{
    while (hashi_take_row(rows, row)) {
        struct row_measure measure = hashi_measure_row(row->text, survey->layout);
        if (measure.filled > 0 || is_water_row(survey, *row, measure.cells))
            return true;
    }
    return false;
}

struct survey hashi_survey(struct rows rows, char declared_separator)
{
    struct survey survey = {.rows = rows, .layout = hashi_find_layout(rows, declared_separator)};
    struct row_measure first = {0};
    bool solid = true;
    for (struct passage row; hashi_take_row(&rows, &row); survey.all_rows++) {
        struct row_measure measure = hashi_measure_row(row.text, survey.layout);
        if (measure.filled == 0)
            continue;
        if (first.filled == 0) {
            first = measure;
            survey.first_line = row.line;
        }
        survey.last_line = row.line;
        survey.water += measure.water;
        survey.islands += measure.islands;
        solid &= measure.left == first.left && measure.filled == first.filled &&
                 measure.filled == measure.right - measure.left + 1;
    }
    survey.marked = solid && survey.water > 0;
    survey.left = survey.marked ? first.left : 0;
    survey.width = survey.marked ? first.filled : first.cells;
    rows = survey.rows;
    for (struct passage row; hashi_take_grid_row(&survey, &rows, &row);)
        survey.height++;
    return survey;
}
