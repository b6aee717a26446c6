/* Tells the formats apart by the first line that is not a title, and calls that format's reader. */
#include "engine/format/read.h"

#include <stdlib.h>

#include "engine/format/fold.h"
#include "engine/format/readers.h"
#include "engine/format/utf8.h"

/* Outside these ranges of symbols, a character beyond ASCII is taken for a letter. */
enum { FIRST_ACCENTED = 0xC0, FIRST_SYMBOL = 0x2000, FIRST_KANA = 0x3040, FIRST_PRIVATE = 0xE000 };

hashi_status hashi_prepare_text(const void *bytes, size_t size, char **text, struct passage *lines,
                                hashi_error *error)
{
    hashi_status status = hashi_decode(bytes, size, text, error);
    if (status == HASHI_OK)
        *lines = (struct passage){{*text, hashi_fold(*text)}, 1};
    return status;
}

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

/* A title may also be a number such as "#12", or have a line of = under it. */
static bool is_heading(struct span line)
{
    line = hashi_trim(line, PADDING);
    if (hashi_take_prefix(&line, "#"))
        return span_is_empty(hashi_trim(line, " 0123456789")) && !span_is_empty(line);
    return !span_is_empty(line) && span_is_empty(hashi_trim(line, "="));
}

/* Mail and chat put brackets or quotes around a URL. */
static struct span unwrap(struct span line)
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
    struct span content = unwrap(line);
    if (starts_json(line))
        return LINE_JSON;
    if (hashi_is_tatham(content))
        return LINE_TATHAM;
    if (hashi_is_puzzlink(content))
        return LINE_PUZZLINK;
    if (hashi_take_prefix(&content, "pzprv3") && span_first(content) != ' ')
        return LINE_PZPRV3;
    return has_words(line) || is_heading(line) ? LINE_WORDS : LINE_ROW;
}

/* Leaves *first as the first filled line after the titles. */
static enum line_kind take_preamble(struct passage *lines, struct preamble *preamble,
                                    struct passage *first)
{
    *preamble = (struct preamble){0};
    for (struct passage rest = *lines; hashi_take_filled_line(&rest, first); *lines = rest) {
        enum line_kind kind = hashi_line_kind(first->text);
        if (kind != LINE_WORDS)
            return kind;
        struct span text = hashi_trim(first->text, "\"");
        if (hashi_take_prefix(&text, "sep=") && span_length(text) == 1) {
            preamble->separator = *text.start;
        } else {
            preamble->title = *first;
            preamble->title_count++;
        }
    }
    return LINE_WORDS;
}

enum line_kind hashi_skip_titles(struct passage *lines)
{
    struct preamble preamble;
    struct passage first;
    return take_preamble(lines, &preamble, &first);
}

static hashi_status read_one_line(enum line_kind kind, struct passage lines, struct draft *draft)
{
    struct passage line;
    hashi_take_filled_line(&lines, &line);
    hashi_status status = kind == LINE_TATHAM ? hashi_read_tatham(unwrap(line.text), draft)
                                              : hashi_read_puzzlink(unwrap(line.text), draft);
    if (status != HASHI_OK || !hashi_take_filled_line(&lines, &line))
        return status;
    return REFUSE(draft->error, HASHI_INVALID, line.line, ERROR_MORE_AFTER_PUZZLE);
}

static struct span last_word(struct span line)
{
    line = hashi_trim(line, PADDING);
    while (span_has(line, ' '))
        hashi_take_until(&line, ' ');
    return line;
}

/* Words with no puzzle below them may end in one, as in "Game ID: 7x7m2:...". Only a lone line is
 * read so, since any other could end in a puzzle too. */
static hashi_status read_words(const struct preamble *preamble, struct draft *draft)
{
    struct passage title = preamble->title;
    draft->line = title.line;
    if (title.line == 0)
        return REFUSE_INVALID(draft, ERROR_EMPTY);
    struct passage word = {last_word(title.text), title.line};
    enum line_kind kind = hashi_line_kind(word.text);
    if (preamble->title_count == 1 && (kind == LINE_TATHAM || kind == LINE_PUZZLINK))
        return read_one_line(kind, word, draft);
    return REFUSE_INVALID(draft, ERROR_UNKNOWN_FORMAT, .quote = hashi_quote(title.text));
}

static bool opens_section(struct span line, const char *name)
{
    return hashi_span_is(hashi_trim(line, "[]"), name);
}

/* A page of janko.at has its grid in the section "problem". What follows that is left out, unless
 * it holds another. */
static struct passage problem_section(struct passage lines)
{
    struct passage section = lines;
    for (struct passage line; hashi_take_filled_line(&lines, &line);) {
        if (opens_section(line.text, "problem"))
            return (struct passage){{section.text.start, lines.text.end}, section.line};
        if (line.text.start < section.text.end &&
            (opens_section(line.text, "solution") || opens_section(line.text, "moves") ||
             opens_section(line.text, "end")))
            section.text.end = line.text.start;
    }
    return section;
}

static hashi_status read_rows(struct passage lines, const struct preamble *preamble,
                              struct draft *draft)
{
    if (preamble->title.line > 0 && opens_section(preamble->title.text, "problem"))
        lines = problem_section(lines);
    struct passage rest = lines, line;
    while (hashi_take_filled_line(&rest, &line))
        if (hashi_line_kind(line.text) != LINE_ROW)
            return REFUSE(draft->error, HASHI_INVALID, line.line, ERROR_NOT_A_ROW,
                          .quote = hashi_quote(line.text));
    return hashi_read_grid(lines, preamble, draft);
}

static hashi_status read_draft(struct passage lines, struct draft *draft)
{
    struct preamble preamble;
    struct passage first = {0};
    enum line_kind kind = take_preamble(&lines, &preamble, &first);
    draft->line = first.line;
    switch (kind) {
    case LINE_ROW:
        return read_rows(lines, &preamble, draft);
    case LINE_TATHAM:
    case LINE_PUZZLINK:
        return read_one_line(kind, lines, draft);
    case LINE_PZPRV3:
        return hashi_read_pzprv3(lines, draft);
    case LINE_JSON:
        return REFUSE_INVALID(draft, ERROR_JSON_NOT_READ);
    case LINE_WORDS:
        break;
    }
    return read_words(&preamble, draft);
}

static hashi_status call_json_reader(hashi_json_reader *read_json, struct passage lines,
                                     hashi_puzzle **puzzle, hashi_error *error)
{
    /* Without the last line ends, an unexpected end is reported on the last line, not past it. */
    struct span text = hashi_trim(lines.text, "\n");
    hashi_error own = {0};
    hashi_status status = read_json(lines.text.start, text.end - lines.text.start, puzzle, &own);
    if (own.line > 0)
        own.line += lines.line - 1;
    if (status != HASHI_OK && error)
        *error = own;
    return status;
}

hashi_status hashi_read_lines(struct passage lines, hashi_json_reader *read_json,
                              hashi_puzzle **puzzle, hashi_error *error)
{
    hashi_island islands[HASHI_MAX_ISLANDS];
    struct draft draft = {.error = error, .islands = islands};
    struct passage body = lines;
    *puzzle = NULL;
    if (read_json && hashi_skip_titles(&body) == LINE_JSON)
        return call_json_reader(read_json, body, puzzle, error);
    hashi_status status = read_draft(lines, &draft);
    if (status != HASHI_OK)
        return status;
    return hashi_puzzle_new(draft.width, draft.height, islands, draft.island_count, puzzle, error);
}

hashi_status hashi_read_with_json(const void *bytes, size_t size, hashi_json_reader *read_json,
                                  hashi_puzzle **puzzle, hashi_error *error)
{
    char *text;
    struct passage lines;
    *puzzle = NULL;
    hashi_status status = hashi_prepare_text(bytes, size, &text, &lines, error);
    if (status == HASHI_OK)
        status = hashi_read_lines(lines, read_json, puzzle, error);
    free(text);
    return status;
}

hashi_status hashi_read(const void *bytes, size_t size, hashi_puzzle **puzzle, hashi_error *error)
{
    return hashi_read_with_json(bytes, size, NULL, puzzle, error);
}
