/* A header is "WIDTH HEIGHT" in either order, then perhaps the number of islands; or one number for
 * a square. The two sides may each have a line. It is a header only if it matches the grid below
 * it.
 *
 * The hard case is a spreadsheet whose empty cells are water. There a header is padded to the
 * grid's width, and looks just like a row that starts with touching islands.
 */
#include "engine/format/header.h"

#include "engine/format/size.h"

struct header {
    struct span text; /* its first line */
    int numbers[MAX_SIZE_NUMBERS];
    int count;
};

static bool take_header_line(struct rows *rows, char declared_separator, struct header *header)
{
    struct passage row;
    struct size_line parsed;
    if (!hashi_take_row(rows, &row) ||
        !hashi_parse_size_line(row.text, declared_separator, &parsed))
        return false;
    *header = (struct header){.text = row.text, .count = parsed.count};
    memcpy(header->numbers, parsed.numbers, sizeof header->numbers);
    return true;
}

static bool gives_size(const struct header *header, const struct outline *grid)
{
    struct size size = {header->numbers[0], header->numbers[header->count > 1]};
    return size_is(size, grid->width, grid->height);
}

static bool matches(const struct header *header, const struct outline *grid)
{
    return gives_size(header, grid) && (header->count < MAX_SIZE_NUMBERS ||
                                        header->numbers[MAX_SIZE_NUMBERS - 1] == grid->islands);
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

/* A lone number is a square's side, or else a row if it is as long as the others. */
static enum reading classify_number(const struct header *header, const struct outline *grid)
{
    struct row_measure measure = hashi_measure_row(header->text, grid->spacing);
    bool could_be_row = measure.filled == grid->width ||
                        (measure.cells == grid->width && header->numbers[0] <= HASHI_MAX_CLUE);
    if (!matches(header, grid))
        return could_be_row ? A_ROW : A_WRONG_HEADER;
    return measure.filled == grid->width || (could_be_row && ends_in_water(header, grid))
               ? A_ROW
               : A_HEADER;
}

static enum reading classify(const struct header *header, const struct outline *grid)
{
    if (header->count == 1)
        return classify_number(header, grid);
    bool fills_row = hashi_measure_row(header->text, grid->spacing).filled == grid->width;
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
    if (header->count == MAX_SIZE_NUMBERS && gives_size(header, grid))
        return REFUSE_INVALID(draft, ERROR_HEADER_ISLANDS,
                              {header->numbers[MAX_SIZE_NUMBERS - 1], grid->islands});
    return REFUSE_INVALID(draft, ERROR_HEADER_SIZE, {grid->width, grid->height},
                          hashi_quote(hashi_trim(header->text, PADDING)));
}

/* Given a first line of one number, tries the next line as the other side. As a row, that first
 * line would be an island with a single link. */
static enum reading classify_two_lines(struct rows below, char declared_separator,
                                       const struct header *header, struct outline *grid)
{
    struct header second;
    if (header->count != 1 || !take_header_line(&below, declared_separator, &second) ||
        second.count != 1)
        return A_ROW;
    *grid = hashi_find_outline(below, declared_separator);
    struct row_measure measure = hashi_measure_row(header->text, grid->spacing);
    if (grid->width == 0 || measure.filled == grid->width ||
        (ends_in_water(header, grid) && header->numbers[0] <= HASHI_MAX_BRIDGES))
        return A_ROW;
    struct header both = {header->text, {header->numbers[0], second.numbers[0]}, 2};
    if (matches(&both, grid))
        return A_HEADER;
    return measure.cells == grid->width ? A_ROW : A_WRONG_HEADER;
}

hashi_status hashi_find_grid(struct rows rows, char declared_separator, struct outline *outline,
                             bool *has_header, struct draft *draft)
{
    struct rows below = rows;
    struct header header = {0};
    enum reading reading = A_ROW;
    if (take_header_line(&below, declared_separator, &header)) {
        *outline = hashi_find_outline(below, declared_separator);
        reading = outline->width > 0 ? classify(&header, outline) : A_ROW;
        struct outline lower;
        enum reading two_lines =
            reading == A_HEADER ? A_ROW
                                : classify_two_lines(below, declared_separator, &header, &lower);
        if (two_lines != A_ROW) {
            reading = two_lines;
            *outline = lower;
        }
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
