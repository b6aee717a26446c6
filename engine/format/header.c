/* A header is "WIDTH HEIGHT" in either order, then perhaps the number of islands; or one number for
 * a square. It is a header only if it matches the grid below it.
 *
 * The hard case is a spreadsheet whose empty cells are water. There a header is padded to the
 * grid's width, and looks just like a row that starts with touching islands.
 */
#include "engine/format/header.h"

enum { MAX_NUMBERS = 3 };

struct header {
    struct span text;
    int numbers[MAX_NUMBERS];
    int count;
};

static void take_gap(struct span *text, char declared_separator)
{
    *text = hashi_trim(*text, " \"");
    char mark = span_first(*text);
    if (mark && (strchr(",;\txX", mark) || mark == declared_separator))
        text->start++;
    *text = hashi_trim(*text, " \"");
}

/* Whether the row is only a few positive numbers, with no empty cell before or between them. */
static bool parse(struct span row, char declared_separator, struct header *header)
{
    *header = (struct header){.text = row};
    row = hashi_trim(row, " \"");
    while (header->count < MAX_NUMBERS && span_first(row) != '0' &&
           hashi_take_number(&row, &header->numbers[header->count])) {
        header->count++;
        take_gap(&row, declared_separator);
    }
    const char separator[] = {declared_separator, '\0'};
    return header->count > 0 && span_is_empty(hashi_trim(hashi_trim(row, separator), PADDING));
}

static bool gives_size(const struct header *header, const struct outline *grid)
{
    int one = header->numbers[0], other = header->numbers[header->count > 1];
    return (one == grid->width && other == grid->height) ||
           (one == grid->height && other == grid->width);
}

static bool matches(const struct header *header, const struct outline *grid)
{
    return gives_size(header, grid) &&
           (header->count < MAX_NUMBERS || header->numbers[MAX_NUMBERS - 1] == grid->islands);
}

static bool ends_in_water(const struct header *header, const struct outline *grid)
{
    return grid->spacing.separator && !grid->marked && header->count < grid->width &&
           hashi_measure_row(header->text, grid->spacing).cells == grid->width;
}

static bool could_be_met(const struct header *header)
{
    for (int i = 0; i < header->count; i++)
        if (header->numbers[i] > (i == 0 ? MOST_IN_CORNER : MOST_ON_EDGE))
            return false;
    return true;
}

enum reading { A_ROW, A_HEADER, A_WRONG_HEADER, EITHER };

static enum reading judge(const struct header *header, const struct outline *grid)
{
    bool fills_row = hashi_measure_row(header->text, grid->spacing).filled == grid->width;
    if (header->count == 1)
        return matches(header, grid) && !fills_row && !ends_in_water(header, grid) ? A_HEADER
                                                                                   : A_ROW;
    if (!ends_in_water(header, grid))
        return matches(header, grid) ? A_HEADER : fills_row ? A_ROW : A_WRONG_HEADER;
    if (matches(header, grid))
        return could_be_met(header) ? EITHER : A_HEADER;
    bool gives_width = header->numbers[0] == grid->width || header->numbers[1] == grid->width;
    return gives_width && !could_be_met(header) ? A_WRONG_HEADER : A_ROW;
}

static hashi_status refuse_mismatch(const struct header *header, const struct outline *grid,
                                    const struct draft *draft)
{
    if (gives_size(header, grid))
        return REFUSE_INVALID(draft, ERROR_HEADER_ISLANDS,
                              {header->numbers[MAX_NUMBERS - 1], grid->islands});
    return REFUSE_INVALID(draft, ERROR_HEADER_SIZE, {grid->width, grid->height},
                          hashi_quote(hashi_trim(header->text, PADDING)));
}

hashi_status hashi_find_grid(struct rows rows, char declared_separator, struct outline *outline,
                             bool *has_header, struct draft *draft)
{
    struct rows below = rows;
    struct passage first;
    struct header header = {0};
    enum reading reading = A_ROW;
    if (hashi_take_row(&below, &first) && parse(first.text, declared_separator, &header)) {
        draft->line = first.line;
        *outline = hashi_find_outline(below, declared_separator);
        reading = outline->width > 0 ? judge(&header, outline) : A_ROW;
    }
    if (reading == A_WRONG_HEADER)
        return refuse_mismatch(&header, outline, draft);
    if (reading == EITHER)
        return REFUSE_INVALID(draft, ERROR_HEADER_OR_ROW);
    *has_header = reading == A_HEADER;
    if (reading == A_ROW)
        *outline = hashi_find_outline(rows, declared_separator);
    return HASHI_OK;
}
