#include "engine/format/table.h"

#include "engine/format/line.h"

/* Where three bridges may join two islands, the clues 10 to 12 are written a to c. No variant has a
 * clue above 16. */
enum { FIRST_LETTER_CLUE = 10, LAST_CLUE_LETTER = 'c', HIGHEST_VARIANT_CLUE = 16 };

static const char BLANKS[] = " \t", CELL_PADDING[] = " \t\"", WATER_MARKS[] = ".-_*";

struct rows hashi_rows(struct passage lines)
{
    return (struct rows){lines, {{lines.text.start, lines.text.start}, lines.line}};
}

bool hashi_take_row_number(struct span *row, int *number)
{
    hashi_take_prefix(row, "\"");
    if (!hashi_take_number(row, number))
        return false;
    hashi_take_prefix(row, "\"");
    return !span_is_empty(*row) && strchr(" \t,;", *row->start++);
}

static bool take_line_of_rows(struct rows *rows)
{
    while (hashi_take_line(&rows->lines, &rows->rest_of_line))
        if (!hashi_is_comment(rows->rest_of_line.text))
            return true;
    rows->rest_of_line.text.start = rows->rest_of_line.text.end;
    return false;
}

bool hashi_take_row(struct rows *rows, struct passage *row)
{
    do {
        if (span_is_empty(rows->rest_of_line.text) && !take_line_of_rows(rows))
            return false;
        row->text = hashi_trim(hashi_take_until(&rows->rest_of_line.text, '/'), " ");
        row->line = rows->rest_of_line.line;
    } while (span_is_empty(row->text));
    int number;
    if (rows->are_numbered)
        hashi_take_row_number(&row->text, &number);
    return true;
}

static bool has_blanks(struct span text)
{
    return span_has(text, ' ') || span_has(text, '\t');
}

struct cells hashi_cells(struct span row, struct spacing spacing)
{
    if (spacing.separator)
        return (struct cells){row, spacing, false};
    row = hashi_trim(row, PADDING);
    spacing.spaced = spacing.spaced && has_blanks(row);
    return (struct cells){row, spacing, span_is_empty(row)};
}

static struct span take_word(struct span *text)
{
    const char *start = text->start;
    while (!span_is_empty(*text) && !strchr(BLANKS, *text->start))
        text->start++;
    return (struct span){start, text->start};
}

bool hashi_take_cell(struct cells *cells, struct span *cell)
{
    if (cells->ended)
        return false;
    if (cells->spacing.separator) {
        cells->ended = !span_has(cells->rest, cells->spacing.separator);
        *cell = hashi_trim(hashi_take_until(&cells->rest, cells->spacing.separator), CELL_PADDING);
        return true;
    }
    *cell = cells->spacing.spaced ? hashi_trim(take_word(&cells->rest), "\"")
                                  : hashi_take_character(&cells->rest);
    cells->rest = hashi_trim(cells->rest, BLANKS);
    cells->ended = span_is_empty(cells->rest);
    return true;
}

/* A separator may also be mere padding: around whole rows that a spreadsheet holds in one column,
 * or, for a tab, among spaces. */
static bool splits_cells(struct rows rows, char separator)
{
    if (!span_has(rows.rest_of_line.text, separator) && !span_has(rows.lines.text, separator))
        return false;
    bool occurs = false, stands_between = false, holds_rows = false;
    for (struct passage row; hashi_take_row(&rows, &row);) {
        struct cells cells = hashi_cells(row.text, (struct spacing){.separator = separator});
        int filled = 0;
        occurs |= span_has(row.text, separator);
        for (struct span cell; hashi_take_cell(&cells, &cell);) {
            if (separator == '\t' && has_blanks(cell))
                return false;
            filled += !span_is_empty(cell);
            holds_rows |= span_length(cell) > 1;
        }
        stands_between |= filled > 1;
    }
    return stands_between || (occurs && !holds_rows);
}

/* In a grid that is packed for the most part, a space is a stray one. */
static bool is_mostly_spaced(struct rows rows)
{
    int balance = 0;
    for (struct passage row; hashi_take_row(&rows, &row);) {
        struct span text = hashi_trim(row.text, PADDING);
        if (!span_is_empty(text))
            balance += has_blanks(text) ? 1 : -1;
    }
    return balance > 0;
}

struct spacing hashi_find_spacing(struct rows rows, char declared)
{
    const char separators[] = {declared, ';', ',', '\t'};
    for (size_t i = 0; i < sizeof separators; i++)
        if (separators[i] && splits_cells(rows, separators[i]))
            return (struct spacing){.separator = separators[i]};
    return (struct spacing){.spaced = is_mostly_spaced(rows)};
}

int hashi_cell_value(struct span text)
{
    if (span_is_empty(text) || (span_length(text) == 1 && strchr(WATER_MARKS, *text.start)))
        return 0;
    int value;
    if (!hashi_take_number(&text, &value))
        return -1;
    /* A column of numbers with gaps is often saved as decimals, such as 2.0. */
    if (span_length(text) > 1 && hashi_take_prefix(&text, "."))
        text = hashi_trim(text, "0");
    return span_is_empty(text) ? value : -1;
}

struct row_measure hashi_measure_row(struct span row, struct spacing spacing)
{
    struct row_measure measure = {0};
    struct cells cells = hashi_cells(row, spacing);
    for (struct span cell; hashi_take_cell(&cells, &cell); measure.cells++) {
        if (span_is_empty(cell))
            continue;
        if (measure.filled++ == 0)
            measure.left = measure.cells;
        measure.right = measure.cells;
        int value = hashi_cell_value(cell);
        measure.water += value == 0;
        measure.islands += value > 0;
        measure.high_numbers += value > HASHI_MAX_CLUE;
    }
    return measure;
}

hashi_status hashi_read_cell(struct span text, int cell, struct draft *draft)
{
    int value = hashi_cell_value(text);
    char letter = to_lower(span_first(text));
    if (span_length(text) == 1 && letter >= 'a' && letter <= LAST_CLUE_LETTER)
        value = FIRST_LETTER_CLUE + letter - 'a';
    if (value >= 0 && value <= HIGHEST_VARIANT_CLUE)
        return value > 0 ? hashi_draft_island(draft, cell, value) : HASHI_OK;
    if (hashi_span_is(text, "?"))
        return hashi_refuse_unknown_clue(draft, cell);
    return REFUSE_INVALID(draft, ERROR_BAD_CELL, {cell / draft->width + 1, cell % draft->width + 1},
                          hashi_quote(text));
}
