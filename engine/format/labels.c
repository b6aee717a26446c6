/* Sets aside the numbers or letters that label a grid's columns, and the numbers of its rows.
 *
 * Labels count up from 0, 1 or A. Letters are no islands, and nor are numbers that count past the
 * highest clue that a corner can have. A shorter run could be a row of islands, so it is tried both
 * ways.
 */
#include "engine/format/header.h"
#include "engine/format/trial.h"

enum { LEAST_LABELS = 3, DIGITS = 10 };

struct labels {
    int count; /* 0 if the row is not a run of labels */
    bool could_be_islands;
};

static struct labels column_labels(struct rows rows, char declared_separator)
{
    struct passage row;
    if (!hashi_take_row(&rows, &row))
        return (struct labels){0};
    row.text = hashi_trim(row.text, PADDING);
    struct spacing spacing = hashi_find_spacing(hashi_rows(row), declared_separator);
    bool is_packed = !spacing.separator && !spacing.spaced;
    char first = span_first(row.text);
    if (!first || !strchr("01aA", first))
        return (struct labels){0};
    struct cells cells = hashi_cells(row.text, spacing);
    int count = 0, next = is_digit(first) ? first - '0' : first;
    for (struct span cell; hashi_take_cell(&cells, &cell); count++, next++) {
        int value = is_digit(span_first(cell)) ? hashi_cell_value(cell)
                    : span_length(cell) == 1   ? *cell.start
                                               : -1;
        if (value != (is_packed && is_digit(first) ? next % DIGITS : next))
            return (struct labels){0};
    }
    return (struct labels){count >= LEAST_LABELS ? count : 0, next - 1 <= MOST_IN_CORNER};
}

/* The number of the last row, if each starts with its number; otherwise 0. */
static int last_row_number(struct rows rows)
{
    int last = 0, count = 0;
    for (struct passage row; hashi_take_row(&rows, &row); count++) {
        int number;
        if (!hashi_take_row_number(&row.text, &number) ||
            (count == 0 ? number > 1 : number != last + 1))
            return 0;
        last = number;
    }
    return last;
}

static struct rows without_numbers(struct rows rows)
{
    rows.are_numbered = true;
    return rows;
}

static struct rows below_first_row(struct passage lines)
{
    struct rows rows = hashi_rows(lines);
    struct passage first;
    hashi_take_row(&rows, &first);
    return rows;
}

static hashi_status read_all_rows(struct passage lines, const struct preamble *preamble,
                                  struct draft *draft)
{
    struct rows rows = hashi_rows(lines);
    bool are_numbered = last_row_number(rows) > MOST_IN_CORNER &&
                        hashi_find_outline(without_numbers(rows), preamble->separator).water > 0;
    return hashi_read_grid(are_numbered ? without_numbers(rows) : rows, preamble, draft);
}

static hashi_status read_below_labels(struct passage lines, const struct preamble *preamble,
                                      struct draft *draft)
{
    return hashi_read_grid(below_first_row(lines), preamble, draft);
}

static hashi_status read_inside_labels(struct passage lines, const struct preamble *preamble,
                                       struct draft *draft)
{
    return hashi_read_grid(without_numbers(below_first_row(lines)), preamble, draft);
}

hashi_status hashi_read_labelled_grid(struct passage lines, const struct preamble *preamble,
                                      struct draft *draft)
{
    char separator = preamble->separator;
    struct labels labels = column_labels(hashi_rows(lines), separator);
    if (labels.count == 0)
        return read_all_rows(lines, preamble, draft);
    struct rows below = below_first_row(lines);
    if (last_row_number(below) > 0 &&
        hashi_find_outline(without_numbers(below), separator).width == labels.count &&
        (!labels.could_be_islands || hashi_try(read_inside_labels, lines, preamble, draft) >=
                                         hashi_try(read_all_rows, lines, preamble, draft)))
        return read_inside_labels(lines, preamble, draft);
    int width = hashi_find_outline(below, separator).width;
    if (width != labels.count)
        return !labels.could_be_islands && labels.count + 1 >= width
                   ? REFUSE_INVALID(draft, ERROR_COLUMN_NUMBERS)
                   : read_all_rows(lines, preamble, draft);
    if (!labels.could_be_islands)
        return read_below_labels(lines, preamble, draft);
    enum trial as_islands = hashi_try(read_all_rows, lines, preamble, draft);
    enum trial as_labels = hashi_try(read_below_labels, lines, preamble, draft);
    if (as_islands == as_labels && as_labels != TRIAL_REFUSED)
        return REFUSE_INVALID(draft, ERROR_LABELS_OR_ROW);
    return as_labels > as_islands ? read_below_labels(lines, preamble, draft)
                                  : read_all_rows(lines, preamble, draft);
}
