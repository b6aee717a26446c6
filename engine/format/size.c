#include "engine/format/size.h"

static void take_gap(struct span *text, char declared_separator)
{
    *text = hashi_trim(*text, " \"");
    char mark = span_first(*text);
    if (mark && (strchr(",;\txX", mark) || mark == declared_separator))
        text->start++;
    *text = hashi_trim(*text, " \"");
}

bool hashi_parse_size_line(struct span line, char declared_separator, struct size_line *parsed)
{
    *parsed = (struct size_line){0};
    line = hashi_trim(line, " \"");
    while (parsed->count < MAX_SIZE_NUMBERS && span_first(line) != '0' &&
           hashi_take_number(&line, &parsed->numbers[parsed->count])) {
        parsed->count++;
        take_gap(&line, declared_separator);
    }
    const char separator[] = {declared_separator, '\0'};
    return parsed->count > 0 && span_is_empty(hashi_trim(hashi_trim(line, separator), PADDING));
}

static void skip_spaces(struct span *text)
{
    while (span_first(*text) == ' ')
        text->start++;
}

/* The 5 of "7x5", given the text after the 7; otherwise 0. "9:05" and "9:15:30" are times. */
static int second_side(struct span text, bool allows_colon)
{
    skip_spaces(&text);
    bool has_colon = allows_colon && hashi_take_prefix(&text, ":");
    if (!has_colon && !hashi_take_prefix(&text, "x") && !hashi_take_prefix(&text, "X") &&
        !hashi_take_prefix(&text, "*") && !hashi_take_prefix(&text, "by"))
        return 0;
    skip_spaces(&text);
    int side;
    if ((has_colon && span_first(text) == '0') || !hashi_take_number(&text, &side))
        return 0;
    return has_colon && span_first(text) == ':' ? 0 : side;
}

static struct span take_letters(struct span *text)
{
    const char *start = text->start;
    while (is_letter(span_first(*text)))
        text->start++;
    return (struct span){start, text->start};
}

static void note_named_side(struct span name, int side, struct size *size)
{
    if (hashi_is_one_of(name, "size width columns cols"))
        size->width = side;
    if (hashi_is_one_of(name, "size height rows"))
        size->height = side;
}

bool hashi_starts_with_size(struct span title, struct size *size)
{
    title = hashi_trim(title, PADDING "#%/");
    struct size_line bare;
    if (hashi_parse_size_line(title, '\0', &bare) && bare.count == 2)
        *size = (struct size){bare.numbers[0], bare.numbers[1]};
    else if (hashi_take_number(&title, &size->width))
        size->height = second_side(title, true);
    return size_is_known(*size);
}

/* A colon also stands in a time of day, which follows a date or a word such as "at". */
static bool may_have_colon(struct span word_before, int numbers_before)
{
    return hashi_is_one_of(word_before, "size board grid") ||
           (numbers_before == 0 && !hashi_is_one_of(word_before, "at time"));
}

void hashi_note_size(struct span title, struct size *size)
{
    if (size_is_known(*size))
        return;
    struct span word = {title.start, title.start};
    for (int numbers = 0, number; !span_is_empty(title);) {
        if (is_letter(*title.start)) {
            word = take_letters(&title);
        } else if (hashi_take_number(&title, &number)) {
            int other = second_side(title, may_have_colon(word, numbers++));
            if (number > 0 && other > 0) {
                *size = (struct size){number, other};
                return;
            }
            note_named_side(word, number, size);
            word.end = word.start;
        } else {
            title.start++;
        }
    }
}
