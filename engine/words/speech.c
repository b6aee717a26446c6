#include "engine/words/speech.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

static void fill_in(struct speech *speech, enum message message, const struct fact *facts);

struct speech hashi_speech_begin(const hashi_puzzle *puzzle, hashi_language language)
{
    return (struct speech){.puzzle = puzzle, .catalogue = hashi_catalogue_of(language)};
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

char *hashi_speech_end(struct speech *speech)
{
    assert(!speech->has_fixed_room);
    put(speech, "", sizeof "");
    if (!speech->failed)
        return speech->text;
    free(speech->text);
    return NULL;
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
    fill_in(speech, hashi_mention(&speech->mentions, speech->puzzle, which),
            FACTS(a_number("clue", island.clue), a_number("row", island.y + 1),
                  a_number("column", island.x + 1)));
}

/* It starts from the other end if that saves giving a place twice. */
static void put_pair(struct speech *speech, int one, int other)
{
    hashi_note_mention(&speech->mentions, speech->puzzle, one);
    hashi_note_mention(&speech->mentions, speech->puzzle, other);
    bool turns = hashi_would_repeat_place(&speech->mentions, speech->puzzle, one) &&
                 !hashi_would_repeat_place(&speech->mentions, speech->puzzle, other);
    int island = turns ? other : one, neighbor = turns ? one : other;
    fill_in(speech, SAY_PAIR,
            FACTS(an_island("island", island), a_neighbor("neighbor", island, neighbor)));
}

static void put_neighbor(struct speech *speech, const struct fact *list, int item)
{
    const hashi_puzzle *puzzle = speech->puzzle;
    int neighbor = list->neighbors[item];
    assert(list->island == speech->mentions.subject);
    if (list->kind == FACT_BRIDGES)
        fill_in(speech, SAY_BRIDGE_TOWARDS,
                FACTS(a_number("bridge", list->bridges[item]),
                      listed_as("ways", FACT_WAYS, a_neighbor("", list->island, neighbor))));
    else if (list->kind == FACT_WAYS)
        fill_in(speech, SAY_WAY, FACTS(a_number("way", hashi_way(puzzle, list->island, neighbor))));
    else
        fill_in(speech, hashi_mention_neighbor(&speech->mentions, puzzle, neighbor),
                FACTS(a_number("clue", hashi_island_at(puzzle, neighbor).clue)));
}

static void put_clause(struct speech *speech, const struct clause *clause)
{
    struct fact neighbors = {"neighbors", FACT_NEIGHBORS, clause->neighbor_count, clause->island};
    memcpy(neighbors.neighbors, clause->neighbors, sizeof neighbors.neighbors);
    fill_in(speech, clause->message,
            FACTS(neighbors, listed_as("either", FACT_EITHER, neighbors),
                  listed_as("ways", FACT_WAYS, neighbors), a_number("bridge", clause->bridge),
                  a_count("size", clause->size)));
}

static void put_list(struct speech *speech, const struct fact *list, enum message gap,
                     enum message last_gap)
{
    for (int i = 0; i < list->number; i++) {
        if (i > 0)
            fill_in(speech, i + 1 < list->number ? gap : last_gap, NULL);
        if (list->kind == FACT_CLAUSES)
            put_clause(speech, &list->clauses[i]);
        else
            put_neighbor(speech, list, i);
    }
}

static void put_fact(struct speech *speech, const struct fact *fact)
{
    switch (fact->kind) {
    case FACT_NUMBER:
        put(speech, "-", fact->number < 0);
        put_number(speech, (unsigned)llabs(fact->number));
        break;
    case FACT_COUNT:
        fill_in(speech, SAY_COUNT, FACTS(a_number("n", fact->number)));
        break;
    case FACT_TEXT:
        put(speech, fact->text, strlen(fact->text));
        break;
    case FACT_ISLAND:
        put_island(speech, fact->island);
        break;
    case FACT_PAIR:
        put_pair(speech, fact->island, fact->neighbors[0]);
        break;
    case FACT_NEIGHBORS:
    case FACT_WAYS:
    case FACT_BRIDGES:
        put_list(speech, fact, SAY_LIST_GAP, SAY_LAST_LIST_GAP);
        break;
    case FACT_EITHER:
        put_list(speech, fact, SAY_CHOICE_GAP, SAY_LAST_CHOICE_GAP);
        break;
    case FACT_CLAUSES:
        put_list(speech, fact, SAY_CLAUSE_GAP, SAY_LAST_CLAUSE_GAP);
        break;
    case FACT_FRAMED:
        if (fact->number > 0)
            fill_in(speech, fact->frame,
                    FACTS({"limits", FACT_CLAUSES, fact->number, .clauses = fact->clauses}));
        break;
    }
}

/* forms is "first|second|...}". */
static void put_form(struct speech *speech, const char *forms, const struct fact *fact)
{
    size_t length = strcspn(forms, "|}");
    for (int passed = 1; passed != fact->number && forms[length] == '|'; passed++) {
        forms += length + 1;
        length = strcspn(forms, "|}");
    }
    const char *sign = memchr(forms, '#', length);
    put(speech, forms, sign ? (size_t)(sign - forms) : length);
    if (sign) {
        put_fact(speech, fact);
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
            put_form(speech, rest + 1, fact);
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
