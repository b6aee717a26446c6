/* An ID, a URL or a grid with slashes is an entry of one line. JSON runs until its brackets close.
 * A grid runs until another format starts, or a title after a blank line.
 *
 * Words are a title at the top of a file, or above a puzzle of several lines. Elsewhere they are
 * more likely a damaged ID, so they make an entry of their own, which is then refused, unless they
 * start with '#'.
 */
#include "engine/format/entries.h"

static bool is_whole_grid(struct span line)
{
    return span_has(hashi_trim(line, PADDING "/"), '/');
}

static void skip_grid(struct passage *lines, struct passage line)
{
    for (struct passage rest = *lines, next; !is_whole_grid(line.text); line = next) {
        if (!hashi_take_filled_line(&rest, &next)) {
            *lines = rest; /* a spreadsheet's last rows may be all water */
            return;
        }
        enum line_kind kind = hashi_line_kind(next.text);
        bool follows_closely = next.line == line.line + 1;
        if (kind != LINE_ROW && !(kind == LINE_WORDS && follows_closely))
            return;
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
    if (!hashi_take_filled_line(lines, &line))
        return;
    if (kind == LINE_ROW)
        skip_grid(lines, line);
    else if (kind == LINE_JSON)
        skip_json(lines, line);
    else if (kind == LINE_PZPRV3)
        lines->text.start = lines->text.end;
}

static bool takes_title(struct passage lines, enum line_kind kind)
{
    struct passage line;
    return kind == LINE_PZPRV3 ||
           (kind == LINE_ROW && hashi_take_filled_line(&lines, &line) && !is_whole_grid(line.text));
}

/* Takes one line of stray words, passing over comments. */
static bool take_stray(struct entries *entries, struct passage *entry)
{
    while (entries->strays_end && entries->lines.text.start < entries->strays_end &&
           hashi_take_filled_line(&entries->lines, entry))
        if (*entry->text.start != '#')
            return true;
    return false;
}

bool hashi_take_entry(struct entries *entries, struct passage *entry)
{
    bool is_first = entries->taken++ == 0;
    if (take_stray(entries, entry))
        return true;
    struct passage rest = entries->lines;
    enum line_kind kind = hashi_skip_titles(&rest);
    if (!is_first && !takes_title(rest, kind)) {
        entries->strays_end = rest.text.start;
        if (take_stray(entries, entry))
            return true;
    }
    if (!is_first && kind == LINE_WORDS)
        return false;
    skip_puzzle(&rest, kind);
    *entry = (struct passage){{entries->lines.text.start, rest.text.start}, entries->lines.line};
    entries->lines = rest;
    return true;
}
