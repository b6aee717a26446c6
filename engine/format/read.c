/* Tells the formats apart by the first line that is not a title, and calls that format's reader. */
#include "engine/format/read.h"

#include <stdlib.h>

#include "engine/format/blocks.h"
#include "engine/format/fold.h"
#include "engine/format/readers.h"

hashi_status hashi_prepare_text(const void *bytes, size_t size, char **text, struct passage *lines,
                                hashi_error *error)
{
    hashi_status status = hashi_decode(bytes, size, text, error);
    if (status != HASHI_OK)
        return status;
    hashi_fold(*text);
    *lines = (struct passage){{*text, hashi_cut_trailing_comments(*text)}, 1};
    return HASHI_OK;
}

static hashi_status refuse_format(struct passage line, hashi_error *error)
{
    struct span text = hashi_trim(line.text, PADDING);
    return REFUSE(error, HASHI_INVALID, line.line,
                  hashi_is_bare_cells(text) ? ERROR_ID_WITHOUT_SIZE : ERROR_UNKNOWN_FORMAT,
                  .quote = hashi_quote(text));
}

/* Reads a format that shows where it ends, and refuses whatever follows but comments. */
static hashi_status read_code(enum line_kind kind, struct passage lines, struct draft *draft)
{
    hashi_status status;
    struct passage line;
    if (kind == LINE_PZPRV3) {
        status = hashi_read_pzprv3(hashi_take_pzprv3(&lines), draft);
    } else if (kind == LINE_SAVED_GAME) {
        status = hashi_read_saved_game(hashi_take_saved_game(&lines), draft);
    } else {
        hashi_take_filled_line(&lines, &line);
        status = kind == LINE_TATHAM ? hashi_read_tatham(hashi_unwrap(line.text), draft)
                                     : hashi_read_puzzlink(hashi_unwrap(line.text), draft);
    }
    if (status != HASHI_OK || !hashi_take_content_line(&lines, &line))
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
        return read_code(kind, word, draft);
    return refuse_format(title, draft->error);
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

/* The punctuation of programs, markup and drawn boards, which no grid or list has. The last two
 * bytes start the characters that draw boxes. */
static bool has_markup(struct span line)
{
    for (const char *c = line.start; c < line.end; c++)
        if (strchr("<>[]{}|=:+", *c))
            return true;
    return hashi_span_contains(line, "\xE2\x94") || hashi_span_contains(line, "\xE2\x95");
}

/* Whether most lines are markup, up to any puzzle in another of our own formats. */
static bool is_mostly_markup(struct passage rows, char separator)
{
    int balance = 0;
    for (struct passage line; hashi_take_content_line(&rows, &line);) {
        enum line_kind kind = hashi_line_kind(line.text);
        if (kind != LINE_ROW && kind != LINE_WORDS && *line.text.start != '[')
            break;
        balance += has_markup(line.text) && !(separator && span_has(line.text, separator)) ? 1 : -1;
    }
    return balance > 0;
}

/* Refuses lines that are not rows. If they are markup, the whole text is in some other format. */
static hashi_status check_rows(struct passage rows, char separator, hashi_error *error)
{
    struct passage rest = rows, line;
    hashi_take_content_line(&rest, &line);
    if (hashi_is_bare_cells(line.text) || is_mostly_markup(rows, separator))
        return refuse_format(line, error);
    for (int row = 1; hashi_take_content_line(&rows, &line); row++) {
        enum line_kind kind = hashi_line_kind(line.text);
        if (kind == LINE_WORDS && strchr("<]})", *line.text.start))
            return refuse_format(line, error);
        if (kind != LINE_ROW)
            return REFUSE(error, HASHI_INVALID, line.line, ERROR_NOT_A_ROW,
                          .quote = hashi_quote(line.text));
        if (*line.text.start == '#')
            return REFUSE(error, HASHI_INVALID, line.line, ERROR_BAD_CELL, {row, 1}, {"#"});
    }
    return HASHI_OK;
}

/* lines are the rows with their preamble. */
static hashi_status read_rows(struct passage lines, struct passage rows,
                              const struct preamble *preamble, struct draft *draft)
{
    if (preamble->title.line > 0 && opens_section(preamble->title.text, "problem"))
        lines.text.end = rows.text.end = problem_section(rows).text.end;
    hashi_status status =
        preamble->has_header_row ? HASHI_OK : check_rows(rows, preamble->separator, draft->error);
    if (status != HASHI_OK)
        return status;
    struct blocks blocks;
    if (hashi_group_rows(lines, &blocks, draft) == ONE_PUZZLE)
        return hashi_read_rows(rows, preamble, draft);
    struct passage second;
    hashi_take_block(&blocks, &second);
    hashi_take_filled_line(&blocks.lines, &second);
    return REFUSE(draft->error, HASHI_INVALID, second.line, ERROR_SECOND_GRID);
}

static hashi_status call_json_reader(hashi_json_reader *read_json, struct passage lines,
                                     hashi_puzzle **puzzle, hashi_error *error)
{
    /* Without the last line ends, an unexpected end is reported on the last line, not past it. */
    struct span text = hashi_trim(lines.text, "\n");
    hashi_error own = {0};
    hashi_status status = read_json(lines.text.start, text.end - lines.text.start, puzzle, &own);
    if (status == HASHI_OK || !error)
        return status;
    enum error_code code = status == HASHI_NO_MEMORY   ? ERROR_NO_MEMORY
                           : status == HASHI_TOO_LARGE ? ERROR_JSON_TOO_LARGE
                           : own.line > 0              ? ERROR_JSON_SYNTAX
                                                       : ERROR_JSON_FIELDS;
    hashi_adopt_error(&own, &(struct cause){code, {HASHI_MAX_SIDE}});
    if (own.line > 0)
        own.line += lines.line - 1;
    *error = own;
    return status;
}

/* Arrays of numbers on several lines that are not valid JSON are a piece of some program. */
static hashi_status read_json_lines(hashi_json_reader *read_json, struct passage lines,
                                    hashi_puzzle **puzzle, hashi_error *error)
{
    if (!read_json)
        return REFUSE(error, HASHI_INVALID, hashi_first_line(lines), ERROR_JSON_NOT_READ);
    hashi_status status = call_json_reader(read_json, lines, puzzle, error);
    struct passage first, second;
    bool is_program = status == HASHI_INVALID && error && error->line > 0 &&
                      !span_has(lines.text, '"') && hashi_take_filled_line(&lines, &first) &&
                      span_first(hashi_trim(first.text, PADDING)) == '[' &&
                      hashi_take_filled_line(&lines, &second);
    return is_program ? refuse_format(first, error) : status;
}

hashi_status hashi_read_lines(struct passage lines, hashi_json_reader *read_json,
                              hashi_puzzle **puzzle, hashi_error *error)
{
    *puzzle = NULL;
    struct preamble preamble;
    struct passage body = lines;
    enum line_kind kind = hashi_take_preamble(&body, &preamble);
    if (kind == LINE_JSON)
        return read_json_lines(read_json, body, puzzle, error);
    hashi_island islands[HASHI_MAX_ISLANDS];
    struct draft draft = {.error = error, .line = hashi_first_line(body), .islands = islands};
    hashi_status status = kind == LINE_WORDS ? read_words(&preamble, &draft)
                          : kind == LINE_ROW ? read_rows(lines, body, &preamble, &draft)
                                             : read_code(kind, body, &draft);
    if (draft.out_of_memory)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    return status == HASHI_OK ? hashi_draft_finish(&draft, puzzle) : status;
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
