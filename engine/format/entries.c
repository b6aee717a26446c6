/* An ID, a URL or a grid with slashes is an entry of one line. JSON runs until its brackets close.
 * Rows run until another format starts, or a title after a blank line; blocks.c then tells whether
 * they are one entry or several.
 *
 * Words are a title at the top of a file, or above a puzzle of several lines. Elsewhere a line or
 * two of them are more likely damaged IDs, so each is an entry of its own, which is then refused.
 * A longer text is refused as a whole. Comments are skipped.
 */
#include "engine/format/entries.h"

#include "engine/format/readers.h"

enum { MOST_DAMAGED_LINES = 2 };

static bool is_whole_grid(struct span line)
{
    return span_has(hashi_trim(line, PADDING "/"), '/') && !hashi_has_error_value(line);
}

static void skip_grid(struct passage *lines, struct passage line)
{
    for (struct passage rest = *lines, next; !is_whole_grid(line.text); line = next) {
        if (!hashi_take_content_line(&rest, &next)) {
            *lines = rest; /* a spreadsheet's last rows may be all water */
            return;
        }
        enum line_kind kind = hashi_line_kind(next.text);
        bool follows_closely = next.line == line.line + 1;
        if (kind != LINE_ROW && !(kind == LINE_WORDS && follows_closely)) {
            hashi_skip_water_rows(lines);
            return;
        }
        *lines = rest;
    }
}

/* Finds the end of a line of JSON that was cut short, so that it does not swallow the next. */
static bool starts_another_object(struct span previous, struct span line)
{
    return previous.end[-1] != ':' && *line.start == '{' &&
           hashi_span_contains(line, "\"islands\"");
}

int hashi_nesting_change(struct span line)
{
    int depth = 0;
    bool in_string = false, escaped = false;
    for (const char *c = line.start; c < line.end; c++) {
        if (*c == '"' && !escaped)
            in_string = !in_string;
        else if (!in_string)
            depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
        escaped = in_string && !escaped && *c == '\\';
    }
    return depth;
}

static void skip_json(struct passage *lines, struct passage line)
{
    bool is_object = *line.text.start == '{';
    int depth = hashi_nesting_change(line.text);
    for (struct passage rest = *lines, next; depth > 0 && hashi_take_line(&rest, &next);) {
        if (is_object && starts_another_object(line.text, next.text))
            return;
        depth += hashi_nesting_change(next.text);
        line = next;
        *lines = rest;
    }
}

/* Moves lines past a puzzle that starts at the next filled line. */
static void skip_puzzle(struct passage *lines, enum line_kind kind)
{
    struct passage line;
    if (kind == LINE_PZPRV3)
        hashi_take_pzprv3(lines);
    else if (kind == LINE_SAVED_GAME)
        hashi_take_saved_game(lines);
    else if (!hashi_take_filled_line(lines, &line))
        return;
    else if (kind == LINE_ROW)
        skip_grid(lines, line);
    else if (kind == LINE_JSON)
        skip_json(lines, line);
}

static bool takes_title(struct passage lines, enum line_kind kind)
{
    struct passage line;
    return kind == LINE_PZPRV3 || kind == LINE_SAVED_GAME ||
           (kind == LINE_ROW && hashi_take_filled_line(&lines, &line) && !is_whole_grid(line.text));
}

static bool take_loose_words(struct passage *words, struct passage *entry)
{
    struct passage rest = *words, line;
    if (!hashi_take_content_line(words, entry))
        return false;
    int count = 0;
    while (count <= MOST_DAMAGED_LINES && hashi_take_content_line(&rest, &line))
        count++;
    if (count > MOST_DAMAGED_LINES)
        words->text.start = words->text.end;
    return true;
}

/* Takes the text up to where the layout alone shows that a puzzle ends. */
static bool take_part(struct entries *entries, struct passage *part)
{
    bool is_first = entries->taken == 0;
    if (take_loose_words(&entries->loose_words, part))
        return true;
    struct preamble preamble;
    struct passage start = entries->lines, rest = start;
    enum line_kind kind = hashi_take_preamble(&rest, &preamble);
    if (!is_first && !takes_title(rest, kind)) {
        entries->loose_words = (struct passage){{start.text.start, rest.text.start}, start.line};
        entries->lines = start = rest;
        if (take_loose_words(&entries->loose_words, part))
            return true;
    }
    if (!is_first && kind == LINE_WORDS)
        return false;
    skip_puzzle(&rest, kind);
    *part = (struct passage){{start.text.start, rest.text.start}, start.line};
    entries->lines = rest;
    return true;
}

/* A block may be several puzzles again, but only at a weaker boundary than the one that cut it. */
static void narrow_to_first_puzzle(struct entries *entries, int weakest_used, struct passage *entry)
{
    hashi_island islands[HASHI_MAX_ISLANDS];
    struct draft draft = {.islands = islands};
    struct blocks blocks;
    while (hashi_group_rows(*entry, &blocks, &draft) == SEVERAL_PUZZLES &&
           (int)blocks.boundary > weakest_used) {
        weakest_used = (int)blocks.boundary;
        hashi_take_block(&blocks, entry);
        entries->blocks[weakest_used] = blocks;
    }
    entries->out_of_memory |= draft.out_of_memory;
}

bool hashi_take_entry(struct entries *entries, struct passage *entry)
{
    int boundary = BOUNDARY_COUNT - 1;
    while (boundary >= 0 && !hashi_take_block(&entries->blocks[boundary], entry))
        boundary--;
    if (boundary < 0 && !take_part(entries, entry))
        return false;
    narrow_to_first_puzzle(entries, boundary, entry);
    entries->taken++;
    return true;
}
