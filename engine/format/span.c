#include "engine/format/span.h"

#include "engine/format/utf8.h"

enum { LARGEST_NUMBER = 99999999, QUOTED_BYTES = 32, FIRST_AFTER_CONTROLS = 0xA0 };

/* The last character may run three bytes past QUOTED_BYTES. */
_Static_assert(QUOTED_BYTES + 3 + sizeof "..." <= sizeof(struct quotation), "a quotation fits");

bool hashi_span_is(struct span span, const char *text)
{
    return hashi_take_prefix(&span, text) && span_is_empty(span);
}

bool hashi_span_contains(struct span span, const char *text)
{
    for (; !span_is_empty(span); span.start++)
        if (hashi_take_prefix(&span, text))
            return true;
    return false;
}

bool hashi_is_one_of(struct span span, const char *words)
{
    for (struct span rest = {words, words + strlen(words)}; !span_is_empty(rest);) {
        struct span word = hashi_take_until(&rest, ' ');
        bool matches = span_length(word) == span_length(span);
        for (int i = 0; matches && i < span_length(word); i++)
            matches = to_lower(span.start[i]) == word.start[i];
        if (matches)
            return true;
    }
    return false;
}

struct span hashi_trim(struct span span, const char *characters)
{
    while (!span_is_empty(span) && strchr(characters, *span.start))
        span.start++;
    while (!span_is_empty(span) && strchr(characters, span.end[-1]))
        span.end--;
    return span;
}

bool hashi_take_prefix(struct span *span, const char *prefix)
{
    const char *next = span->start;
    for (; *prefix; prefix++)
        if (next == span->end || *next++ != *prefix)
            return false;
    span->start = next;
    return true;
}

bool hashi_take_number(struct span *span, int *number)
{
    if (!is_digit(span_first(*span)))
        return false;
    for (*number = 0; is_digit(span_first(*span)); span->start++) {
        *number = *number * 10 + (*span->start - '0');
        if (*number > LARGEST_NUMBER)
            *number = LARGEST_NUMBER;
    }
    return true;
}

struct span hashi_take_character(struct span *span)
{
    const char *start = span->start;
    if (!span_is_empty(*span))
        hashi_utf8_take(&span->start, span->end);
    return (struct span){start, span->start};
}

struct span hashi_take_until(struct span *span, char stop)
{
    const char *found = memchr(span->start, stop, span_length(*span));
    struct span taken = {span->start, found ? found : span->end};
    span->start = found ? found + 1 : span->end;
    return taken;
}

bool hashi_take_line(struct passage *lines, struct passage *line)
{
    while (!span_is_empty(lines->text)) {
        line->text = hashi_trim(hashi_take_until(&lines->text, '\n'), " \f");
        line->line = lines->line++;
        if (!span_is_empty(line->text))
            return true;
    }
    return false;
}

bool hashi_take_filled_line(struct passage *lines, struct passage *line)
{
    while (hashi_take_line(lines, line))
        if (!span_is_empty(hashi_trim(line->text, PADDING)))
            return true;
    return false;
}

int hashi_first_line(struct passage lines)
{
    struct passage first;
    return hashi_take_filled_line(&lines, &first) ? first.line : 0;
}

struct quotation hashi_quote(struct span span)
{
    struct quotation quotation = {""};
    char *out = quotation.text;
    while (!span_is_empty(span) && out - quotation.text < QUOTED_BYTES) {
        int32_t character = hashi_utf8_take(&span.start, span.end);
        bool is_control = character < ' ' || (character > '~' && character < FIRST_AFTER_CONTROLS);
        out = hashi_utf8_put(out, is_control ? '?' : character);
    }
    if (!span_is_empty(span))
        memcpy(out, "...", sizeof "...");
    return quotation;
}
