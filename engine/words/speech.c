#include "engine/words/speech.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

static void fill_in(struct speech *speech, enum message message, const struct fact *facts);

struct speech hashi_speech_begin(const hashi_puzzle *puzzle, hashi_language language)
{
    return (struct speech){.puzzle = puzzle, .catalogue = hashi_catalogue_of(language)};
}

void hashi_speech_end(struct speech *speech)
{
    free(speech->text);
}

char *hashi_speech_copy(struct speech *speech, size_t mark)
{
    if (speech->failed)
        return NULL;
    if (mark > 0 && mark < speech->length)
        mark += strlen(speech->catalogue[SAY_SENTENCE_GAP]);
    size_t length = speech->length - mark;
    char *copy = calloc(length + 1, 1);
    if (!copy)
        speech->failed = true;
    else if (length > 0)
        memcpy(copy, speech->text + mark, length);
    return copy;
}

static bool make_room(struct speech *speech, size_t more)
{
    if (speech->length + more <= speech->capacity)
        return true;
    size_t capacity = 2 * speech->capacity + more + FIRST_CAPACITY;
    char *text = speech->has_fixed_room ? NULL : realloc(speech->text, capacity);
    if (!text) {
        speech->failed = true;
        return false;
    }
    speech->text = text;
    speech->capacity = capacity;
    return true;
}

static void put(struct speech *speech, const char *text, size_t length)
{
    if (length > 0 && make_room(speech, length)) {
        memcpy(speech->text + speech->length, text, length);
        speech->length += length;
    }
}

/* Not by snprintf, which would take most of the time that a verdict needs. */
static void put_number(struct speech *speech, unsigned number)
{
    if (number >= 10)
        put_number(speech, number / 10);
    put(speech, &"0123456789"[number % 10], 1);
}

static void put_island(struct speech *speech, int which)
{
    hashi_island island = hashi_island_at(speech->puzzle, which);
    fill_in(speech, SAY_ISLAND,
            FACTS(a_number("clue", island.clue), a_number("row", island.y + 1),
                  a_number("column", island.x + 1)));
}

static enum message direction(hashi_island from, hashi_island to)
{
    if (from.y == to.y)
        return to.x < from.x ? SAY_TO_THE_LEFT : SAY_TO_THE_RIGHT;
    return to.y < from.y ? SAY_ABOVE : SAY_BELOW;
}

static void put_neighbors(struct speech *speech, const struct fact *fact)
{
    hashi_island island = hashi_island_at(speech->puzzle, fact->island);
    for (int i = 0; i < fact->number; i++) {
        hashi_island neighbor = hashi_island_at(speech->puzzle, fact->neighbors[i]);
        if (i > 0)
            fill_in(speech, i + 1 < fact->number ? SAY_LIST_GAP : SAY_LAST_LIST_GAP, NULL);
        fill_in(speech, direction(island, neighbor), FACTS(a_number("clue", neighbor.clue)));
    }
}

static void put_fact(struct speech *speech, const struct fact *fact)
{
    switch (fact->kind) {
    case FACT_NUMBER:
        put(speech, "-", fact->number < 0);
        put_number(speech, (unsigned)llabs(fact->number));
        break;
    case FACT_ISLAND:
        put_island(speech, fact->island);
        break;
    case FACT_PAIR:
        fill_in(speech, SAY_PAIR,
                FACTS(an_island("island", fact->island),
                      a_neighbor("neighbor", fact->island, fact->neighbors[0])));
        break;
    case FACT_NEIGHBORS:
        put_neighbors(speech, fact);
        break;
    case FACT_TEXT:
        put(speech, fact->text, strlen(fact->text));
        break;
    }
}

/* forms is "first|second|...}". */
static void put_form(struct speech *speech, const char *forms, int number)
{
    size_t length = strcspn(forms, "|}");
    for (int passed = 1; passed != number && forms[length] == '|'; passed++) {
        forms += length + 1;
        length = strcspn(forms, "|}");
    }
    const char *sign = memchr(forms, '#', length);
    put(speech, forms, sign ? (size_t)(sign - forms) : length);
    if (sign) {
        put_number(speech, number);
        put(speech, sign + 1, forms + length - (sign + 1));
    }
}

/* What follows the name, if the placeholder has that name. */
static const char *after_name(const char *placeholder, const char *name)
{
    for (; *name; name++, placeholder++)
        if (*name != *placeholder)
            return NULL;
    return *placeholder == '}' || *placeholder == '|' ? placeholder : NULL;
}

static void put_placeholder(struct speech *speech, const char *placeholder,
                            const struct fact *facts)
{
    for (const struct fact *fact = facts; fact && fact->name; fact++) {
        const char *rest = after_name(placeholder, fact->name);
        if (!rest)
            continue;
        if (*rest == '|')
            put_form(speech, rest + 1, fact->number);
        else
            put_fact(speech, fact);
        return;
    }
    speech->failed = true;
}

void hashi_put_wording(struct speech *speech, const char *wording, const struct fact *facts)
{
    const char *rest = wording;
    for (const char *brace; (brace = strchr(rest, '{')); rest = strchr(brace, '}') + 1) {
        put(speech, rest, brace - rest);
        put_placeholder(speech, brace + 1, facts);
    }
    put(speech, rest, strlen(rest));
}

static void fill_in(struct speech *speech, enum message message, const struct fact *facts)
{
    hashi_put_wording(speech, speech->catalogue[message], facts);
}

/* Hausa's hooked letters have capitals too. */
void hashi_capitalize(char *text, size_t length)
{
    static const char hooked[][2][sizeof "ɓ"] = {{"ɓ", "Ɓ"}, {"ɗ", "Ɗ"}, {"ƙ", "Ƙ"}};
    const size_t size = sizeof "ɓ" - 1;
    if (*text >= 'a' && *text <= 'z') {
        *text += 'A' - 'a';
        return;
    }
    for (size_t i = 0; length >= size && i < sizeof hooked / sizeof *hooked; i++)
        if (memcmp(text, hooked[i][0], size) == 0)
            memcpy(text, hooked[i][1], size);
}

void hashi_say(struct speech *speech, enum message message, const struct fact *facts)
{
    bool begins_sentence = !speech->sentence_is_open;
    if (begins_sentence && speech->length > 0)
        fill_in(speech, SAY_SENTENCE_GAP, NULL);
    size_t start = speech->length;
    fill_in(speech, message, facts);
    if (begins_sentence && speech->length > start)
        hashi_capitalize(speech->text + start, speech->length - start);
    speech->sentence_is_open = false;
}

void hashi_say_first(struct speech *speech, enum message message)
{
    if (!speech->sentence_is_open)
        hashi_say(speech, message, NULL);
    speech->sentence_is_open = true;
}
