/* A list of islands: a row of x, y and clue for each.
 *
 * Below a header row there is no doubt. Without one, the same rows could be a grid of three
 * columns. Most grids show themselves by water in the third column, where a list has its clues.
 * Otherwise the reading that has a solution wins. If both or neither have one, the rows are a list
 * only if they have a size, named columns, a coordinate above 8, or too regular an order.
 */
#include "engine/format/header.h"
#include "engine/format/trial.h"

enum {
    GRID_WIDTH = 3,
    LEAST_SORTED_ISLANDS = 5,
    LEAST_UNSORTED_ISLANDS = 8,
    ROWS_PER_ZERO_CLUE = 4,
    LONGEST_NARROW_TABLE = 32 * HASHI_MAX_SIDE /* in bytes */
};

/* What one pass over the rows finds. */
struct list {
    struct passage rows; /* below any lines that give the size */
    struct size size;
    int declared_count; /* 0 if no line gives the number of islands */
    int count, zero_clues, other_rows;
    int least_coordinate, last_x, last_y;
    bool sorted_by_x, sorted_by_y;
};

static bool parse_row(struct span row, const struct preamble *preamble, hashi_island *island)
{
    return hashi_parse_island(row, preamble->separator, preamble->columns, island);
}

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static struct list survey_rows(struct passage rows, const struct preamble *preamble)
{
    struct list list = {rows, preamble->size, .least_coordinate = 1, .sorted_by_x = true,
                        .sorted_by_y = true};
    hashi_island previous = {0}, island;
    for (struct passage row; hashi_take_content_line(&rows, &row);) {
        if (!parse_row(row.text, preamble, &island)) {
            list.other_rows++;
            continue;
        }
        list.count++;
        list.zero_clues += island.clue == 0;
        list.least_coordinate = smaller(list.least_coordinate, smaller(island.x, island.y));
        list.last_x = larger(list.last_x, island.x);
        list.last_y = larger(list.last_y, island.y);
        list.sorted_by_x &= island.x == previous.x ? island.y >= previous.y : island.x > previous.x;
        list.sorted_by_y &= island.y == previous.y ? island.x >= previous.x : island.y > previous.y;
        previous = island;
    }
    return list;
}

/* "WIDTH HEIGHT COUNT" looks like an island. It is none if the count is right, and an island in
 * that place could not have so many bridges. */
static bool is_size_and_count(const int *numbers, const struct list *below)
{
    bool is_beyond_all = numbers[0] > below->last_x && numbers[1] > below->last_y;
    bool is_corner = numbers[0] >= below->last_x && numbers[1] >= below->last_y;
    int most_bridges = is_beyond_all ? 0 : is_corner ? MOST_IN_CORNER : HASHI_MAX_CLUE;
    return numbers[2] == below->count && numbers[2] > most_bridges;
}

/* Takes the next line if it has so many numbers. */
static bool take_numbers(struct passage *rows, const struct preamble *preamble, int count,
                         int *numbers)
{
    struct passage rest = *rows, row;
    struct size_line parsed;
    if (preamble->has_header_row || !hashi_take_content_line(&rest, &row) ||
        !hashi_parse_size_line(row.text, preamble->separator, &parsed) || parsed.count != count)
        return false;
    memcpy(numbers, parsed.numbers, count * sizeof *numbers);
    *rows = rest;
    return true;
}

/* Numbers above a list are its side, or its width and height; and then perhaps its count. */
static struct list survey(struct passage rows, const struct preamble *preamble)
{
    int numbers[MAX_SIZE_NUMBERS];
    struct passage below = rows;
    if (take_numbers(&below, preamble, MAX_SIZE_NUMBERS, numbers)) {
        struct list list = survey_rows(below, preamble);
        list.size = (struct size){numbers[0], numbers[1]};
        return is_size_and_count(numbers, &list) ? list : survey_rows(rows, preamble);
    }
    bool has_pair = take_numbers(&below, preamble, 2, numbers);
    int count = has_pair ? 2 : 0;
    while (count < MAX_SIZE_NUMBERS && take_numbers(&below, preamble, 1, &numbers[count]))
        count++;
    struct list list = survey_rows(below, preamble);
    bool ends_in_count = count > 0 && !has_pair && numbers[count - 1] == list.count &&
                         (count == 1 || larger(list.last_x, list.last_y) <= numbers[0]);
    if (count == MAX_SIZE_NUMBERS || ends_in_count)
        list.declared_count = numbers[--count];
    if (count > 0)
        list.size = (struct size){numbers[0], numbers[count - 1]};
    return list;
}

/* Where the islands lie: on a board of this size, whose first row and column have this number. */
struct frame {
    struct size size;
    int origin;
};

static bool fits(const struct list *list, struct frame frame)
{
    return frame.origin <= list->least_coordinate &&
           list->last_x - frame.origin < frame.size.width &&
           list->last_y - frame.origin < frame.size.height;
}

/* Every frame that fits gives the same puzzle, but for the water around it. */
static struct frame find_frame(const struct list *list)
{
    int origin = list->least_coordinate;
    if (!size_is_known(list->size))
        return (struct frame){{list->last_x + 1 - origin, list->last_y + 1 - origin}, origin};
    struct size turned = size_turned(list->size);
    const struct frame frames[] = {{list->size, 0}, {list->size, 1}, {turned, 0}, {turned, 1}};
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++)
        if (fits(list, frames[i]))
            return frames[i];
    return (struct frame){list->size, origin};
}

/* Errors give x and y as the file has them. is_taken has a flag for each cell. */
static hashi_status add_island(hashi_island island, int origin, bool *is_taken, struct draft *draft)
{
    int x = island.x - origin, y = island.y - origin;
    if (x >= draft->width || y >= draft->height)
        return REFUSE_INVALID(draft, ERROR_ISLAND_OFF_BOARD,
                              {island.x, island.y, draft->width, draft->height});
    if (island.clue < 1)
        return REFUSE_INVALID(draft, ERROR_ISLAND_CLUE, {island.x, island.y, 0, HASHI_MAX_CLUE});
    if (island.clue > HASHI_MAX_CLUE)
        return REFUSE_VARIANT(draft, ERROR_LIST_CLUE_TOO_HIGH,
                              {island.x, island.y, island.clue, HASHI_MAX_CLUE});
    int cell = y * draft->width + x;
    if (is_taken[cell])
        return REFUSE_INVALID(draft, ERROR_ISLAND_TWICE, {island.x, island.y});
    is_taken[cell] = true;
    return hashi_draft_island(draft, cell, island.clue);
}

/* A first row with a word in place of one number must not pass for a title, and vanish. */
static bool has_damaged_first_row(const struct preamble *preamble)
{
    struct passage title = preamble->title;
    if (title.line == 0 || preamble->has_header_row || hashi_is_comment(title.text))
        return false;
    struct spacing spacing = hashi_find_spacing(hashi_rows(title), preamble->separator);
    struct row_measure measure = hashi_measure_row(title.text, spacing);
    return spacing.separator && measure.filled == UNNAMED_COLUMNS &&
           measure.water + measure.islands == UNNAMED_COLUMNS - 1 && !size_is_known(preamble->size);
}

static hashi_status read_list(struct passage rows, const struct preamble *preamble,
                              struct draft *draft)
{
    struct list list = survey(rows, preamble);
    if (has_damaged_first_row(preamble))
        return REFUSE(draft->error, HASHI_INVALID, preamble->title.line, ERROR_NOT_AN_ISLAND,
                      .quote = hashi_quote(preamble->title.text));
    if (list.count + list.other_rows == 0)
        return REFUSE_INVALID(draft, ERROR_NO_ISLANDS);
    struct frame frame = list.count > 0 ? find_frame(&list) : (struct frame){{1, 1}};
    bool is_taken[HASHI_MAX_SIDE * HASHI_MAX_SIDE] = {0};
    hashi_status status = hashi_draft_size(draft, frame.size.width, frame.size.height);
    for (struct passage row; status == HASHI_OK && hashi_take_content_line(&list.rows, &row);) {
        hashi_island island;
        draft->line = row.line;
        if (!parse_row(row.text, preamble, &island))
            return REFUSE_INVALID(draft, ERROR_NOT_AN_ISLAND, .quote = hashi_quote(row.text));
        /* A table with a header may list its water too. */
        if (island.clue > 0 || !preamble->has_header_row)
            status = add_island(island, frame.origin, is_taken, draft);
    }
    if (status == HASHI_OK && list.declared_count > 0 && list.declared_count != list.count)
        return REFUSE(draft->error, HASHI_INVALID, 0, ERROR_LIST_COUNT,
                      {list.declared_count, list.count});
    return status;
}

static bool is_sorted(struct list list)
{
    return list.sorted_by_x || list.sorted_by_y;
}

/* No real grid has a long last column without water, or its rows in sorted order. */
static bool is_too_regular_for_a_grid(const struct list *list)
{
    return list->count >= (is_sorted(*list) ? LEAST_SORTED_ISLANDS : LEAST_UNSORTED_ISLANDS) &&
           list->zero_clues == 0;
}

/* Only a grid with spaces for water has a use for one. */
static bool has_line_of_spaces(struct span text)
{
    while (!span_is_empty(text)) {
        struct span line = hashi_take_until(&text, '\n');
        if (span_length(line) >= GRID_WIDTH && span_is_empty(hashi_trim(line, " ")))
            return true;
    }
    return false;
}

enum reading { A_GRID, A_LIST, EITHER };

static enum reading choose_reading(struct passage rows, const struct preamble *preamble,
                                   struct draft *draft)
{
    struct list list = survey(rows, preamble);
    if (list.count <= list.other_rows || ROWS_PER_ZERO_CLUE * list.zero_clues > list.count ||
        (list.count == 1 && !size_is_known(list.size)))
        return A_GRID;
    if (list.count > HASHI_MAX_SIDE + 1)
        return A_LIST;
    enum trial as_grid = hashi_try(hashi_read_any_grid, rows, preamble, draft);
    enum trial as_list = hashi_try(read_list, rows, preamble, draft);
    if ((as_grid == TRIAL_SOLVABLE) != (as_list == TRIAL_SOLVABLE))
        return as_grid == TRIAL_SOLVABLE ? A_GRID : A_LIST;
    if (size_is(list.size, GRID_WIDTH, list.count) && as_grid != TRIAL_REFUSED)
        return A_GRID;
    if (larger(list.last_x, list.last_y) > HASHI_MAX_CLUE && as_grid == TRIAL_REFUSED)
        return A_LIST;
    bool has_grid_rows = list.other_rows > 0 && !is_too_regular_for_a_grid(&list);
    if ((has_grid_rows || has_line_of_spaces(rows.text)) && as_grid != TRIAL_REFUSED)
        return A_GRID;
    if (size_is_known(list.size) || preamble->columns.count > 0 ||
        (is_too_regular_for_a_grid(&list) && as_grid != TRIAL_SOLVABLE))
        return A_LIST;
    return as_list == TRIAL_REFUSED ? A_GRID : as_grid == TRIAL_REFUSED ? A_LIST : EITHER;
}

/* "0,1,2" could also be an island or a row of a grid, so labels are left out only if just the list
 * below them has a solution. An island with a 2 can sit on a single bridge and leave the puzzle
 * solvable; then the row is labels if it alone is out of order. */
static bool take_labels(struct passage *rows, const struct preamble *preamble, struct draft *draft)
{
    struct passage below = *rows, first;
    if (!hashi_take_content_line(&below, &first) ||
        !hashi_labels_columns(first.text, preamble->separator) ||
        hashi_try(read_list, below, preamble, draft) != TRIAL_SOLVABLE ||
        hashi_try(hashi_read_any_grid, *rows, preamble, draft) == TRIAL_SOLVABLE)
        return false;
    bool breaks_order =
        is_sorted(survey_rows(below, preamble)) && !is_sorted(survey_rows(*rows, preamble));
    if (!breaks_order && hashi_try(read_list, *rows, preamble, draft) == TRIAL_SOLVABLE)
        return false;
    *rows = below;
    return true;
}

/* A list with the clue first, or with a further column, passes for a grid while its numbers are
 * small. That grid is tall, narrow and crowded, has 0 for all its water, and has no solution. */
static bool is_list_of_other_columns(struct passage rows, const struct preamble *preamble,
                                     struct draft *draft)
{
    if (span_length(rows.text) > LONGEST_NARROW_TABLE || span_has(rows.text, '.') ||
        size_is_known(preamble->size))
        return false;
    struct outline grid = hashi_find_outline(hashi_rows(rows), preamble->separator);
    return grid.marked && (grid.spacing.separator || grid.spacing.spaced) &&
           span_has(rows.text, '0') && (grid.width == GRID_WIDTH || grid.width == GRID_WIDTH + 1) &&
           grid.height >= LEAST_SORTED_ISLANDS && grid.islands > 2 * grid.water &&
           hashi_try(hashi_read_any_grid, rows, preamble, draft) == TRIAL_UNSOLVABLE;
}

hashi_status hashi_read_rows(struct passage rows, const struct preamble *preamble,
                             struct draft *draft)
{
    if (preamble->has_header_row || take_labels(&rows, preamble, draft))
        return read_list(rows, preamble, draft);
    enum reading reading = choose_reading(rows, preamble, draft);
    if (reading == A_LIST)
        return read_list(rows, preamble, draft);
    if (reading == EITHER)
        return REFUSE_INVALID(draft, ERROR_LIST_OR_GRID);
    return is_list_of_other_columns(rows, preamble, draft)
               ? REFUSE_INVALID(draft, ERROR_UNNAMED_COLUMNS)
               : hashi_read_any_grid(rows, preamble, draft);
}
