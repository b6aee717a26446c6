/* URLs of puzz.link, pzv.jp and their mirrors: ...?TYPE/WIDTH/HEIGHT/CELLS. */
#include "engine/format/readers.h"

/* From the type on, without what mail and social sites add at the end. */
static struct span find_query(struct span line)
{
    if (span_has(line, '?'))
        hashi_take_until(&line, '?');
    if (hashi_take_prefix(&line, "type="))
        hashi_take_until(&line, '&');
    hashi_take_prefix(&line, "m+"); /* an old way to ask for the editor */
    line = hashi_take_until(&line, '&');
    return hashi_trim(hashi_take_until(&line, '#'), "=");
}

static bool is_our_type(struct span type)
{
    struct span name = hashi_take_until(&type, '_');
    return (hashi_span_is(name, "hashi") || hashi_span_is(name, "hashikake") ||
            hashi_span_is(name, "bridges")) &&
           (span_is_empty(type) || hashi_span_is(type, "edit") || hashi_span_is(type, "play") ||
            hashi_span_is(type, "test"));
}

bool hashi_is_puzzlink(struct span line)
{
    if (span_has(line, ' ') || !span_has(line, '/'))
        return false;
    struct span query = find_query(line);
    bool has_size = span_has(query, '/');
    return (is_our_type(hashi_take_until(&query, '/')) && has_size) ||
           hashi_span_contains(line, "/p?") || hashi_span_contains(line, "/p.html?");
}

hashi_status hashi_check_puzzlink_type(struct span type, const struct draft *draft)
{
    if (is_our_type(type))
        return HASHI_OK;
    return REFUSE_VARIANT(draft, ERROR_URL_TYPE, .quote = hashi_quote(type));
}

/* A clue is one hexadecimal digit, or a sign and then two or three; -1 if it is malformed. */
static int take_clue(struct span *text)
{
    int digits = hashi_take_prefix(text, "-") ? 2 : hashi_take_prefix(text, "+") ? 3 : 1;
    int clue = 0;
    for (; digits > 0; digits--, text->start++) {
        if (hex_value(span_first(*text)) < 0)
            return -1;
        clue = clue * 16 + hex_value(*text->start);
    }
    return clue;
}

static hashi_status read_island(struct span *text, int cell, struct draft *draft)
{
    struct span before = *text;
    if (*text->start == '.')
        return hashi_refuse_unknown_clue(draft, cell);
    int clue = take_clue(text);
    if (clue >= 0)
        return hashi_draft_island(draft, cell, clue);
    return REFUSE_INVALID(draft, ERROR_URL_CHARACTER,
                          .quote = hashi_quote(hashi_take_character(&before)));
}

/* As on the site, the cells may stop short, and the last run of water may overshoot. */
static hashi_status read_cells(struct span text, struct draft *draft)
{
    hashi_status status = HASHI_OK;
    for (int cell = 0; status == HASHI_OK && !span_is_empty(text);) {
        if (cell >= draft->width * draft->height)
            return REFUSE_INVALID(draft, ERROR_URL_TOO_LONG, {draft->width, draft->height},
                                  hashi_quote(text));
        if (*text.start >= 'g' && *text.start <= 'z')
            cell += *text.start++ - 'g' + 1;
        else
            status = read_island(&text, cell++, draft);
    }
    return status;
}

hashi_status hashi_read_puzzlink(struct span line, struct draft *draft)
{
    struct span query = find_query(line);
    hashi_status status = hashi_check_puzzlink_type(hashi_take_until(&query, '/'), draft);
    if (status != HASHI_OK)
        return status;
    if (hashi_take_prefix(&query, "v:"))
        return REFUSE_VARIANT(draft, ERROR_URL_VARIANT);
    int width, height;
    if (!hashi_take_number(&query, &width) || !hashi_take_prefix(&query, "/") ||
        !hashi_take_number(&query, &height) ||
        !(hashi_take_prefix(&query, "/") || span_is_empty(query)))
        return REFUSE_INVALID(draft, ERROR_URL_FORM);
    status = hashi_draft_size(draft, width, height);
    return status == HASHI_OK ? read_cells(hashi_trim(query, "/"), draft) : status;
}
