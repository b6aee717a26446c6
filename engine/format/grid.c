/* A grid of text, as people type it and spreadsheets save it.
 *
 * table.c cuts it into cells, outline.c finds its edges, and header.c sets a header aside. This
 * file reads the cells, and refuses each text that would give a board which its writer did not
 * mean.
 */
#include "engine/format/header.h"
#include "engine/format/readers.h"

enum { SMALLEST_STACKED_SIDE = 3 };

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
    bool lacks_water = grid->water == 0 && !grid->spacing.separator;
    return REFUSE_INVALID(draft, lacks_water ? ERROR_ROW_LENGTH_SPACES : ERROR_ROW_LENGTH,
                          {y + 1, x, grid->first_line, grid->width});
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

/* ---- Ambiguities. Each function returns the line that is ambiguous, or 0. ---- */

/* A row that is spoilt by letters must not pass for a title, and vanish. */
static int title_like_a_row(const struct outline *grid, struct passage title)
{
    if (title.line == 0)
        return 0;
    struct row_measure measure = hashi_measure_row(title.text, grid->spacing);
    int sound = measure.water + measure.islands;
    bool has_stray_space = !grid->spacing.separator && !grid->spacing.spaced &&
                           span_has(hashi_trim(title.text, PADDING), ' ');
    int cells = grid->marked ? measure.filled : measure.cells;
    return cells == grid->width && 2 * sound > measure.filled && !has_stray_space ? title.line : 0;
}

/* Counting from 0 or 1 along the whole first row, up to a clue that no corner can have. */
static int column_numbers(const struct outline *grid)
{
    struct rows rows = grid->rows;
    struct passage row;
    if (!grid->spacing.separator || !hashi_take_grid_row(grid, &rows, &row))
        return 0;
    struct cells cells = hashi_cells(hashi_trim(row.text, PADDING), grid->spacing);
    int count = 0, last = 0;
    for (struct span text; hashi_take_cell(&cells, &text); count++) {
        int value = hashi_cell_value(text);
        if (count == 0 ? value > 1 : value != last + 1)
            return 0;
        last = value;
    }
    return last > MOST_IN_CORNER && count + 1 >= grid->width ? row.line : 0;
}

/* With no mark for water anywhere, gaps that differ from row to row were meant as water. */
static int spaces_as_water(const struct outline *grid)
{
    if (grid->spacing.separator || grid->water > 0)
        return 0;
    struct rows rows = grid->rows;
    int first_length = 0;
    for (struct passage row; hashi_take_grid_row(grid, &rows, &row);) {
        int length = span_length(hashi_trim(row.text, PADDING));
        if (first_length > 0 && length != first_length)
            return row.line;
        first_length = length;
    }
    return 0;
}

/* Blank lines mean nothing, unless each block between them is as tall as a whole puzzle. */
static int stacked_grids(const struct outline *grid)
{
    struct rows rows = grid->rows;
    int previous_line = 0, block_height = 0, second_block = 0;
    for (struct passage row; hashi_take_grid_row(grid, &rows, &row); block_height++) {
        if (previous_line > 0 && row.line > previous_line + 1) {
            if (block_height < grid->width)
                return 0;
            second_block = second_block ? second_block : row.line;
            block_height = 0;
        }
        previous_line = row.line;
    }
    return grid->width >= SMALLEST_STACKED_SIDE && block_height >= grid->width ? second_block : 0;
}

/* A line with slashes between its rows is a whole grid. */
static int rows_beside_slashes(const struct outline *grid)
{
    struct rows rows = grid->rows;
    int previous_line = 0;
    for (struct passage row; hashi_take_grid_row(grid, &rows, &row); previous_line = row.line)
        if (row.line == previous_line)
            return grid->first_line == grid->last_line ? 0 : grid->last_line;
    return 0;
}

struct ambiguity {
    int line;
    enum error_code code;
};

static hashi_status refuse_first(const struct ambiguity *ambiguities, size_t count,
                                 hashi_error *error)
{
    for (size_t i = 0; i < count; i++)
        if (ambiguities[i].line > 0)
            return REFUSE(error, HASHI_INVALID, ambiguities[i].line, ambiguities[i].code);
    return HASHI_OK;
}

/* These come before the cells are read, since they explain the errors that reading would give. */
static hashi_status check_layout(const struct outline *grid, hashi_error *error)
{
    const struct ambiguity ambiguities[] = {
        {column_numbers(grid), ERROR_COLUMN_NUMBERS},
        {rows_beside_slashes(grid), ERROR_SLASHES_AND_LINES},
    };
    return refuse_first(ambiguities, sizeof ambiguities / sizeof *ambiguities, error);
}

/* A header confirms the size, so these apply only without one. */
static hashi_status check_edges(const struct outline *grid, struct passage title,
                                hashi_error *error)
{
    const struct ambiguity ambiguities[] = {
        {title_like_a_row(grid, title), ERROR_TITLE_OR_ROW},
        {spaces_as_water(grid), ERROR_UNEVEN_GAPS},
        {stacked_grids(grid), ERROR_SECOND_GRID},
    };
    return refuse_first(ambiguities, sizeof ambiguities / sizeof *ambiguities, error);
}

hashi_status hashi_read_grid(struct passage lines, const struct preamble *preamble,
                             struct draft *draft)
{
    struct outline grid;
    bool has_header;
    hashi_status status =
        hashi_find_grid(hashi_rows(lines), preamble->separator, &grid, &has_header, draft);
    if (status != HASHI_OK)
        return status;
    if (grid.width == 0)
        return REFUSE_INVALID(draft, ERROR_NO_ISLANDS);
    if (grid.all_rows == 1 && !has_header && !span_has(lines.text, '/'))
        return REFUSE_INVALID(draft, ERROR_ONE_ROW);
    status = check_layout(&grid, draft->error);
    if (status == HASHI_OK)
        status = read_rows(&grid, draft);
    return status == HASHI_OK && !has_header ? check_edges(&grid, preamble->title, draft->error)
                                             : status;
}
