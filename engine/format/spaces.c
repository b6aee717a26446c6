/* A grid with spaces for water: each character is a cell, and a blank line is a row of water.
 *
 * It holds nothing but clues and spaces. So does a grid that is all islands, with a space between
 * its cells. That one is a plain table: its gaps are single, and its rows start in one column and
 * follow without a blank line.
 */
#include "engine/format/trial.h"

/* Where the islands lie in the text. */
struct drawing {
    bool is_valid; /* it has only clues and spaces */
    bool is_table;
    bool has_spaces; /* or blank lines between its rows */
    int filled_rows;
    int top, bottom; /* the first row with an island, and the row after the last */
    int right;       /* the column after the last island */
    int padded_to;   /* the length that all rows with islands share; otherwise 0 */
};

/* Takes the next line that is not a comment, with all its spaces. */
static bool take_whole_line(struct passage *lines, struct passage *line)
{
    while (!span_is_empty(lines->text)) {
        *line = (struct passage){hashi_take_until(&lines->text, '\n'), lines->line++};
        if (!hashi_is_comment(line->text))
            return true;
    }
    return false;
}

static struct drawing measure(struct passage lines)
{
    struct drawing drawing = {0};
    bool has_gap = false, is_uneven = false;
    struct passage line;
    for (int y = 0, first_indent = 0; take_whole_line(&lines, &line); y++) {
        struct span islands = hashi_trim(line.text, " ");
        if (!span_is_empty(hashi_trim(islands, " 123456789")))
            return (struct drawing){0};
        if (span_is_empty(islands))
            continue;
        int indent = (int)(islands.start - line.text.start), length = span_length(line.text);
        if (drawing.filled_rows++ == 0) {
            drawing.top = y;
            drawing.padded_to = length;
            first_indent = indent;
        }
        drawing.bottom = y + 1;
        if (indent + span_length(islands) > drawing.right)
            drawing.right = indent + span_length(islands);
        if (length != drawing.padded_to)
            drawing.padded_to = 0;
        has_gap |= span_has(line.text, ' ');
        is_uneven |= indent != first_indent || hashi_span_contains(islands, "  ");
    }
    bool has_blank_row = drawing.bottom - drawing.top > drawing.filled_rows;
    drawing.is_table = !is_uneven && !(has_gap && has_blank_row);
    drawing.has_spaces = has_gap || has_blank_row;
    drawing.is_valid = drawing.filled_rows > 0;
    return drawing;
}

/* Where rows keep their trailing spaces, lines of as many spaces above and below are water too. */
static struct drawing with_margins(struct drawing drawing, struct passage lines)
{
    if (drawing.padded_to == 0)
        return drawing;
    drawing.right = drawing.padded_to;
    int top = drawing.top, run_start = 0;
    struct passage line;
    for (int y = 0; take_whole_line(&lines, &line); y++) {
        bool is_row = span_length(line.text) == drawing.padded_to;
        if (y < top && !is_row)
            run_start = y + 1;
        if (y == drawing.bottom && is_row)
            drawing.bottom++;
    }
    drawing.top = run_start;
    return drawing;
}

static bool holds(struct size size, struct drawing drawing)
{
    return size.width >= drawing.right && size.height >= drawing.bottom - drawing.top;
}

/* A size that holds all the islands says how much water lies around them. */
static struct drawing find_edges(struct passage lines, struct size size)
{
    struct drawing drawing = measure(lines);
    if (!holds(size, drawing))
        size = size_turned(size);
    if (!holds(size, drawing))
        return with_margins(drawing, lines);
    drawing.top = drawing.bottom > size.height ? drawing.bottom - size.height : 0;
    drawing.bottom = drawing.top + size.height;
    drawing.right = size.width;
    return drawing;
}

static hashi_status read_drawing(struct passage lines, const struct preamble *preamble,
                                 struct draft *draft)
{
    struct drawing drawing = find_edges(lines, preamble->size);
    hashi_status status = hashi_draft_size(draft, drawing.right, drawing.bottom - drawing.top);
    struct passage line;
    for (int y = -drawing.top; status == HASHI_OK && take_whole_line(&lines, &line); y++) {
        draft->line = line.line;
        for (int x = 0; status == HASHI_OK && x < span_length(line.text); x++)
            if (line.text.start[x] != ' ')
                status = hashi_draft_island(draft, y * draft->width + x, line.text.start[x] - '0');
    }
    return status;
}

/* Takes a first line of two numbers that are just the size of the drawing below them. As a row it
 * would seldom be so short: the top row of a board reaches across it. */
static void take_size_line(struct passage *lines, struct size *size)
{
    struct passage below = *lines, first;
    struct size_line parsed;
    if (size_is_known(*size) || !hashi_take_content_line(&below, &first) ||
        !hashi_parse_size_line(first.text, '\0', &parsed) || parsed.count != 2 ||
        hashi_span_contains(first.text, "  "))
        return;
    struct size given = {parsed.numbers[0], parsed.numbers[1]};
    struct drawing drawing = with_margins(measure(below), below);
    if (drawing.is_valid && !drawing.is_table && span_length(first.text) < drawing.right &&
        size_is(given, drawing.right, drawing.bottom - drawing.top)) {
        *lines = below;
        *size = given;
    }
}

static bool is_drawing(struct passage rows, const struct preamble *preamble, struct draft *draft)
{
    struct drawing drawing = measure(rows);
    if (!drawing.is_valid || !drawing.has_spaces)
        return false;
    if (holds(preamble->size, drawing) || holds(size_turned(preamble->size), drawing))
        return true;
    struct drawing padded = with_margins(drawing, rows);
    if (padded.bottom - padded.top > drawing.bottom - drawing.top)
        return true;
    if (drawing.filled_rows == 1)
        return false;
    /* A table whose rows differ in length is more often damaged than drawn. */
    return !drawing.is_table ||
           (hashi_try(hashi_read_labelled_grid, rows, preamble, draft) == TRIAL_REFUSED &&
            hashi_try(read_drawing, rows, preamble, draft) == TRIAL_SOLVABLE);
}

hashi_status hashi_read_any_grid(struct passage rows, const struct preamble *preamble,
                                 struct draft *draft)
{
    struct preamble sized = *preamble;
    struct passage lines = rows;
    take_size_line(&lines, &sized.size);
    if (lines.line != rows.line &&
        (!measure(rows).is_valid ||
         hashi_try(read_drawing, rows, preamble, draft) != TRIAL_SOLVABLE))
        return read_drawing(lines, &sized, draft);
    return is_drawing(rows, preamble, draft) ? read_drawing(rows, preamble, draft)
                                             : hashi_read_labelled_grid(rows, preamble, draft);
}
