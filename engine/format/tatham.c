/* Game IDs of Simon Tatham's Bridges: PARAMETERS:CELLS, alone or after the # of a URL. */
#include <limits.h>

#include "engine/format/readers.h"

enum { FIRST_LETTER_CLUE = 10, LAST_LETTER_CLUE = 'G' };

struct game_id {
    struct span page; /* the URL before the ID, if any */
    struct span parameters;
    char mark; /* ':' before cells, '#' before a seed, or NUL */
    struct span rest;
};

static struct game_id split(struct span line)
{
    struct game_id id = {.page = {line.start, line.start}};
    if (!is_digit(span_first(line)) || span_has(line, '/'))
        id.page = hashi_take_until(&line, '#');
    id.parameters.start = line.start;
    while (is_digit(span_first(line)) || is_letter(span_first(line)))
        line.start++;
    id.parameters.end = line.start;
    line = hashi_trim(line, " ");
    id.mark = span_first(hashi_take_character(&line));
    id.rest = line;
    return id;
}

static bool gives_bridge_limit(struct span parameters)
{
    hashi_take_until(&parameters, 'm');
    return is_digit(span_first(parameters));
}

/* A title such as "7x7: easy" differs from an ID by its spaces, and by lacking the "m2". */
bool hashi_is_tatham(struct span line)
{
    struct game_id id = split(line);
    if (!is_digit(span_first(id.parameters)) || span_has(id.page, ' ') || *line.start == '#')
        return false;
    bool has_mark = id.mark == ':' || id.mark == '#';
    if (gives_bridge_limit(id.parameters))
        return has_mark || !span_has(line, ' ');
    return has_mark && !span_has(line, ' ');
}

static bool take_parameter(struct span *text, const char *letter, int *value)
{
    struct span rest = *text;
    if (!hashi_take_prefix(&rest, letter) || !hashi_take_number(&rest, value))
        return false;
    *text = rest;
    return true;
}

/* i, e and d are settings of Tatham's generator, and do not change the rules. */
static hashi_status read_parameters(struct span parameters, struct draft *draft)
{
    struct span text = parameters;
    int width = 0, unused, bridges = HASHI_MAX_BRIDGES;
    hashi_take_number(&text, &width);
    int height = width;
    take_parameter(&text, "x", &height);
    take_parameter(&text, "i", &unused);
    take_parameter(&text, "e", &unused);
    take_parameter(&text, "m", &bridges);
    bool forbids_loops = hashi_take_prefix(&text, "L");
    take_parameter(&text, "d", &unused);
    if (!span_is_empty(text))
        return REFUSE_INVALID(draft, ERROR_ID_PARAMETERS, .quote = hashi_quote(parameters));
    if (bridges != HASHI_MAX_BRIDGES)
        return REFUSE_VARIANT(draft, ERROR_ID_BRIDGE_LIMIT, {bridges, HASHI_MAX_BRIDGES});
    if (forbids_loops)
        return REFUSE_VARIANT(draft, ERROR_ID_NO_LOOPS);
    return hashi_draft_size(draft, width, height);
}

/* The clue that a character stands for; -1 if it is not an island. */
static int clue_of(char c)
{
    if (c >= 'A' && c <= LAST_LETTER_CLUE)
        return c - 'A' + FIRST_LETTER_CLUE;
    return is_digit(c) ? c - '0' : -1;
}

static hashi_status read_cells(struct span text, struct draft *draft)
{
    long long cell = 0, cells = draft->width * draft->height;
    for (; !span_is_empty(text); text.start++) {
        char c = *text.start;
        if (is_lower(c)) {
            cell += c - 'a' + 1;
        } else if (clue_of(c) >= 0) {
            hashi_status status =
                cell < cells ? hashi_draft_island(draft, (int)cell, clue_of(c)) : HASHI_OK;
            if (status != HASHI_OK)
                return status;
            cell++;
        } else if (c != ' ') {
            return REFUSE_INVALID(draft, ERROR_ID_CHARACTER,
                                  .quote = hashi_quote(hashi_take_character(&text)));
        }
    }
    if (cell != cells)
        return REFUSE_INVALID(
            draft, cell < cells ? ERROR_ID_TOO_SHORT : ERROR_ID_TOO_LONG,
            {cell < INT_MAX ? (int)cell : INT_MAX, draft->width, draft->height, (int)cells});
    return HASHI_OK;
}

hashi_status hashi_read_tatham(struct span line, struct draft *draft)
{
    struct game_id id = split(line);
    /* Some other games of the collection have IDs that would pass for ours. */
    if (hashi_span_contains(id.page, "sgtatham/puzzles/") &&
        !hashi_span_contains(id.page, "bridges"))
        return REFUSE_VARIANT(draft, ERROR_ID_OTHER_GAME);
    if (id.mark != ':')
        return REFUSE_INVALID(draft, id.mark == '#' ? ERROR_ID_SEED : ERROR_ID_ONLY_PARAMETERS);
    hashi_status status = read_parameters(id.parameters, draft);
    return status == HASHI_OK ? read_cells(id.rest, draft) : status;
}
