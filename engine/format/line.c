#include "engine/format/line.h"

#include "engine/format/readers.h"
#include "engine/format/utf8.h"

/* Outside these ranges of symbols, a character beyond ASCII is taken for a letter. */
enum { FIRST_ACCENTED = 0xC0, FIRST_SYMBOL = 0x2000, FIRST_KANA = 0x3040, FIRST_PRIVATE = 0xE000 };

/* A word is two different letters in a row, or one character of Chinese, Japanese or Korean. So a
 * row that has "oo" or "xx" for water is not a title. */
static bool has_words(struct span line)
{
    for (int32_t previous = 0; !span_is_empty(line);) {
        bool is_ascii_letter = is_letter(*line.start);
        int32_t character = hashi_utf8_take(&line.start, line.end);
        bool letter = is_ascii_letter || (character >= FIRST_ACCENTED && character < FIRST_SYMBOL);
        if ((letter && previous && character != previous) ||
            (character >= FIRST_KANA && character < FIRST_PRIVATE))
            return true;
        previous = letter ? character : 0;
    }
    return false;
}

/* In "#2#2" the sign stands for water, and in "#..2" it is a slip for a 3. Such a row must be
 * refused, and not vanish as a comment. */
static bool is_row_with_signs(struct span line)
{
    struct span inner = hashi_trim(line, PADDING "#");
    if (span_is_empty(hashi_trim(line, PADDING "#123456789")))
        return span_has(inner, '#');
    return span_is_empty(hashi_trim(line, "#.123456789")) && !span_is_empty(hashi_trim(line, "#."));
}

/* What spreadsheets and programs write in place of a number that they lack. */
static bool starts_with_error_value(struct span text)
{
    static const char *const errors[] = {"#N/A",   "#REF!", "#VALUE!", "#DIV/0!", "#NUM!",
                                         "#NAME?", "NaN",   "N/A",     "n/a"};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (hashi_take_prefix(&text, errors[i]))
            return true;
    return false;
}

bool hashi_has_error_value(struct span line)
{
    for (char previous = ' '; !span_is_empty(line); previous = *line.start++)
        if (strchr(PADDING, previous) && starts_with_error_value(line))
            return true;
    return false;
}

bool hashi_is_comment(struct span line)
{
    line = hashi_trim(line, PADDING);
    if (span_first(line) == '#')
        return !is_row_with_signs(line) && !starts_with_error_value(line);
    return span_first(line) == '%' ||
           (hashi_take_prefix(&line, "//") && (span_first(line) == ' ' || has_words(line)));
}

bool hashi_take_content_line(struct passage *lines, struct passage *line)
{
    while (hashi_take_filled_line(lines, line))
        if (!hashi_is_comment(line->text))
            return true;
    return false;
}

static bool is_underline(struct span line)
{
    line = hashi_trim(line, PADDING);
    return !span_is_empty(line) && span_is_empty(hashi_trim(line, "="));
}

struct span hashi_unwrap(struct span line)
{
    return hashi_trim(line, PADDING "<>'`");
}

static bool starts_json(struct span line)
{
    line = hashi_trim(line, " \t");
    if (!hashi_take_prefix(&line, "["))
        return span_first(line) == '{';
    return span_first(hashi_trim(line, " \t")) == '{' || !has_words(line);
}

enum line_kind hashi_line_kind(struct span line)
{
    struct span content = hashi_unwrap(line);
    if (starts_json(line))
        return LINE_JSON;
    if (hashi_is_tatham(content))
        return LINE_TATHAM;
    if (hashi_is_pzprv3(content))
        return LINE_PZPRV3;
    if (hashi_is_puzzlink(content))
        return LINE_PUZZLINK;
    if (hashi_is_saved_game(content))
        return LINE_SAVED_GAME;
    struct columns columns;
    bool is_words = has_words(line) || hashi_is_comment(line) || is_underline(line) ||
                    hashi_parse_columns(line, '\0', &columns);
    return is_words ? LINE_WORDS : LINE_ROW;
}

/* The line up to a comment of words, if a row or an ID stands before that; otherwise all of it. */
static struct span before_comment(struct span line)
{
    for (struct span rest = line; !span_is_empty(rest) && !strchr("\"{[", *rest.start);) {
        struct span content = {line.start, rest.start++};
        if ((*content.end != ' ' && *content.end != '\t') ||
            !(span_first(rest) == '#' || hashi_take_prefix(&rest, "//")))
            continue;
        bool is_cut = !span_is_empty(hashi_trim(content, PADDING)) && has_words(rest) &&
                      hashi_line_kind(content) != LINE_WORDS;
        return is_cut ? content : line;
    }
    return line;
}

char *hashi_cut_trailing_comments(char *text)
{
    struct span rest = {text, text + strlen(text)};
    char *out = text;
    while (!span_is_empty(rest)) {
        struct span line = hashi_take_until(&rest, '\n'), kept = before_comment(line);
        memmove(out, kept.start, span_length(kept));
        out += span_length(kept);
        if (line.end < rest.end)
            *out++ = '\n';
    }
    *out = '\0';
    return out;
}

/* Whether a header has one word for each column, so that it cannot be a sentence. */
static bool is_terse(struct span header, struct columns columns)
{
    header = hashi_trim(header, PADDING);
    int words = 0;
    while (!span_is_empty(header))
        words += !span_is_empty(hashi_take_until(&header, ' '));
    return words < columns.count || words == UNNAMED_COLUMNS;
}

/* A sentence that happens to say "row" and "column" names nothing, unless an island follows it. */
static void note_columns(struct span title, struct passage below, struct preamble *preamble)
{
    bool is_comment = hashi_is_comment(title);
    if (is_comment) {
        hashi_take_prefix(&title, "\"");
        if (span_has(title, ':'))
            hashi_take_until(&title, ':');
        title = hashi_trim(title, " #%/()");
    }
    struct columns columns;
    if (!hashi_parse_columns(title, preamble->separator, &columns))
        return;
    if (is_comment) {
        preamble->columns = columns.count == UNNAMED_COLUMNS ? columns : preamble->columns;
        return;
    }
    struct passage row;
    hashi_island island;
    if (is_terse(title, columns) ||
        (hashi_take_content_line(&below, &row) &&
         hashi_parse_island(row.text, preamble->separator, columns, &island))) {
        preamble->columns = columns;
        preamble->has_header_row = true;
    }
}

/* Notes a line such as "7,5" as the size, if a header row follows it. */
static bool note_size_above_header(struct span line, struct passage below,
                                   struct preamble *preamble)
{
    struct size_line parsed;
    struct passage next;
    struct columns columns;
    if (preamble->has_header_row || !hashi_parse_size_line(line, preamble->separator, &parsed) ||
        parsed.count != 2 || !hashi_take_content_line(&below, &next) ||
        !hashi_parse_columns(next.text, preamble->separator, &columns) ||
        !is_terse(next.text, columns))
        return false;
    preamble->size = (struct size){parsed.numbers[0], parsed.numbers[1]};
    return true;
}

/* A file's name or its date can look like a size too. So a line that starts with a size is
 * believed over one that only mentions a size. */
static void note_size(struct span title, struct preamble *preamble)
{
    struct size size = {0};
    if (!preamble->has_size_line && hashi_starts_with_size(title, &size)) {
        preamble->size = size;
        preamble->has_size_line = true;
    }
    hashi_note_size(title, &preamble->size);
}

enum line_kind hashi_take_preamble(struct passage *lines, struct preamble *preamble)
{
    *preamble = (struct preamble){0};
    for (struct passage rest = *lines, line; hashi_take_filled_line(&rest, &line); *lines = rest) {
        enum line_kind kind = preamble->has_header_row ? LINE_ROW : hashi_line_kind(line.text);
        if (kind == LINE_ROW && note_size_above_header(line.text, rest, preamble))
            continue;
        if (kind != LINE_WORDS)
            return kind;
        struct span text = hashi_trim(line.text, "\"");
        if (hashi_take_prefix(&text, "sep=") && span_length(text) == 1) {
            preamble->separator = *text.start;
            continue;
        }
        preamble->title = line;
        preamble->title_count++;
        note_size(line.text, preamble);
        note_columns(line.text, rest, preamble);
    }
    return preamble->has_header_row ? LINE_ROW : LINE_WORDS;
}
