/* Files that puzz.link and pzv.jp save: "pzprv3", the type, rows, columns, then the grid. What
 * follows is the player's bridges and history. Older files have a slash for each line end, and so
 * has the file in the editor's link, p?type=editor&pzprv3/hashikake/... */
#include "engine/format/readers.h"
#include "engine/format/table.h"

/* From "pzprv3" on; empty if the line does not start such a file. */
static struct span find_start(struct span line)
{
    struct span rest = line;
    if (!hashi_take_prefix(&rest, "pzprv3")) {
        hashi_take_until(&line, '?');
        if (hashi_take_prefix(&line, "type="))
            hashi_take_until(&line, '&');
        rest = line;
        if (!hashi_take_prefix(&rest, "pzprv3"))
            return (struct span){line.end, line.end};
    }
    return span_first(rest) == ' ' ? (struct span){line.end, line.end} : line;
}

bool hashi_is_pzprv3(struct span line)
{
    return !span_is_empty(find_start(line)) && !hashi_is_comment(line);
}

/* A file has no mark at its end, so it runs until another puzzle starts. Lines with quotes are its
 * own history and notes. */
struct passage hashi_take_pzprv3(struct passage *lines)
{
    struct passage line;
    hashi_take_filled_line(lines, &line);
    struct passage file = {find_start(hashi_unwrap(line.text)), line.line};
    for (struct passage rest = *lines; hashi_take_filled_line(&rest, &line); *lines = rest) {
        enum line_kind kind = hashi_line_kind(line.text);
        if (kind != LINE_WORDS && kind != LINE_ROW && kind != LINE_JSON &&
            !span_has(line.text, '"'))
            break;
        file.text.end = line.text.end;
    }
    return file;
}

static hashi_status take_row(struct rows *rows, struct span *text, enum error_code missing,
                             struct draft *draft)
{
    struct passage row;
    if (!hashi_take_row(rows, &row))
        return REFUSE_INVALID(draft, missing);
    draft->line = row.line;
    *text = hashi_trim(row.text, PADDING);
    return HASHI_OK;
}

static hashi_status take_side(struct rows *rows, int *side, enum error_code missing,
                              enum error_code malformed, struct draft *draft)
{
    struct span text;
    hashi_status status = take_row(rows, &text, missing, draft);
    if (status == HASHI_OK && !(hashi_take_number(&text, side) && span_is_empty(text)))
        return REFUSE_INVALID(draft, malformed);
    return status;
}

static hashi_status read_heading(struct rows *rows, struct draft *draft)
{
    struct span text;
    int width = 0, height = 0;
    hashi_status status = take_row(rows, &text, ERROR_PZPR_NO_TYPE, draft);
    if (status == HASHI_OK)
        status = take_row(rows, &text, ERROR_PZPR_NO_TYPE, draft);
    if (status == HASHI_OK)
        status = hashi_check_puzzlink_type(text, draft);
    if (status == HASHI_OK)
        status = take_side(rows, &height, ERROR_PZPR_NO_HEIGHT, ERROR_PZPR_BAD_HEIGHT, draft);
    if (status == HASHI_OK)
        status = take_side(rows, &width, ERROR_PZPR_NO_WIDTH, ERROR_PZPR_BAD_WIDTH, draft);
    return status == HASHI_OK ? hashi_draft_size(draft, width, height) : status;
}

/* Unlike in a plain grid, a dash is not water here, but an island without a number. */
static hashi_status read_cell(struct span text, int cell, struct draft *draft)
{
    if (hashi_span_is(text, "-"))
        return hashi_refuse_unknown_clue(draft, cell);
    return hashi_read_cell(text, cell, draft);
}

static hashi_status read_row(struct span row, int y, struct draft *draft)
{
    struct spacing spacing = {.spaced = true};
    int count = hashi_measure_row(row, spacing).cells;
    if (count != draft->width)
        return REFUSE_INVALID(draft, ERROR_PZPR_ROW_LENGTH, {y + 1, count, draft->width});
    hashi_status status = HASHI_OK;
    struct cells cells = hashi_cells(row, spacing);
    struct span text;
    for (int x = 0; status == HASHI_OK && hashi_take_cell(&cells, &text); x++)
        status = read_cell(text, y * draft->width + x, draft);
    return status;
}

hashi_status hashi_read_pzprv3(struct passage lines, struct draft *draft)
{
    struct rows rows = hashi_rows(lines);
    hashi_status status = read_heading(&rows, draft);
    for (int y = 0; status == HASHI_OK && y < draft->height; y++) {
        struct span row;
        status = take_row(&rows, &row, ERROR_PZPR_NO_LAST_ROW, draft);
        if (status == HASHI_OK)
            status = read_row(row, y, draft);
    }
    return status;
}
