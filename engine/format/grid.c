/* A grid of text, as people type it and spreadsheets save it.
 *
 * table.c cuts it into cells, outline.c finds its edges, and header.c sets a header aside. This
 * file reads the cells, and refuses each text that would give a board which its writer did not
 * mean.
 */
#include "engine/format/header.h"
#include "engine/format/readers.h"

enum { WIDEST_TABLE = 5 };

static hashi_status read_row(const struct outline *grid, struct span row, int y,
                             struct draft *draft)
{
    struct cells cells = hashi_cells(row, grid->spacing);
    int x = -grid->left;
    for (struct span text; hashi_take_cell(&cells, &text); x++) {
        hashi_status status = x >= 0 && x < grid->width
                                  ? hashi_read_cell(text, y * grid->width + x, draft)
                                  : HASHI_OK;
        if (status != HASHI_OK)
            return status;
    }
    if (grid->marked || x == grid->width)
        return HASHI_OK;
    return REFUSE_INVALID(draft, ERROR_ROW_LENGTH, {y + 1, x, grid->first_line, grid->width});
}

static hashi_status read_rows(const struct outline *grid, struct draft *draft)
{
    draft->line = grid->first_line;
    hashi_status status = hashi_draft_size(draft, grid->width, grid->height);
    struct rows rows = grid->rows;
    struct passage row;
    for (int y = 0; status == HASHI_OK && hashi_take_grid_row(grid, &rows, &row); y++) {
        draft->line = row.line;
        status = read_row(grid, row.text, y, draft);
    }
    return status;
}

/* A row that is spoilt by letters must not pass for a title, and vanish. Returns the line
 * of a title that could be one, or 0. */
static int title_like_a_row(const struct outline *grid, struct passage title)
{
    if (title.line == 0)
        return 0;
    struct row_measure measure = hashi_measure_row(title.text, grid->spacing);
    if (hashi_is_comment(title.text) && (measure.islands == 0 || span_has(title.text, ' ')))
        return 0;
    int sound = measure.water + measure.islands;
    bool has_stray_space = !grid->spacing.separator && !grid->spacing.spaced &&
                           span_has(hashi_trim(title.text, PADDING), ' ');
    int cells = grid->marked ? measure.filled : measure.cells;
    bool is_mostly_cells =
        2 * sound > measure.filled || (sound > 0 && hashi_has_error_value(title.text));
    return cells == grid->width && is_mostly_cells && !has_stray_space ? title.line : 0;
}

/* A line with slashes between its rows is a whole grid. Returns the last line if there are
 * others beside it, or 0. */
static int rows_beside_slashes(const struct outline *grid)
{
    struct rows rows = grid->rows;
    int previous_line = 0;
    for (struct passage row; hashi_take_grid_row(grid, &rows, &row); previous_line = row.line)
        if (row.line == previous_line)
            return grid->first_line == grid->last_line ? 0 : grid->last_line;
    return 0;
}

/* In a spreadsheet, empty rows right below a title are a gap, unless the title's size counts them.
 */
static struct rows skip_gap(struct rows rows, const struct preamble *preamble)
{
    if (preamble->title.line == 0)
        return rows;
    struct outline grid = hashi_find_outline(rows, preamble->separator);
    struct span title = hashi_trim(preamble->title.text, "\"");
    bool is_padded = !span_is_empty(title) && title.end[-1] == grid.spacing.separator;
    if (!is_padded || size_is(preamble->size, grid.width, grid.height))
        return rows;
    struct rows rest = rows;
    for (struct passage row; hashi_take_row(&rest, &row) && row.line < grid.first_line;)
        rows = rest;
    return rows;
}

/* A narrow table of numbers, some of them too high for clues, holds coordinates of some kind. */
static bool is_table_of_coordinates(const struct outline *grid)
{
    return grid->width <= WIDEST_TABLE && grid->height > grid->width &&
           grid->islands > grid->water && grid->high_numbers > 1;
}

hashi_status hashi_read_grid(struct rows rows, const struct preamble *preamble, struct draft *draft)
{
    struct outline grid;
    bool has_header;
    hashi_status status =
        hashi_find_grid(skip_gap(rows, preamble), preamble->separator, &grid, &has_header, draft);
    if (status != HASHI_OK)
        return status;
    if (grid.width == 0)
        return REFUSE_INVALID(draft, ERROR_NO_ISLANDS);
    if (grid.all_rows == 1 && !has_header && !span_has(rows.lines.text, '/') &&
        !size_is(preamble->size, grid.width, 1))
        return REFUSE_INVALID(draft, ERROR_ONE_ROW);
    if (!has_header && is_table_of_coordinates(&grid))
        return REFUSE_INVALID(draft, ERROR_UNNAMED_COLUMNS);
    int line = rows_beside_slashes(&grid);
    if (line > 0)
        return REFUSE(draft->error, HASHI_INVALID, line, ERROR_SLASHES_AND_LINES);
    status = read_rows(&grid, draft);
    /* A header confirms the size, and so that no row was taken for a title. */
    line = has_header ? 0 : title_like_a_row(&grid, preamble->title);
    if (status == HASHI_OK && line > 0)
        return REFUSE(draft->error, HASHI_INVALID, line, ERROR_TITLE_OR_ROW);
    return status;
}
