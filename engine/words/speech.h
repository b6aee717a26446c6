/* A growing text about one puzzle, put together from one language's messages.
 *
 * Running out of memory only sets `failed`, so a caller says all that it has to and checks once.
 */
#ifndef ENGINE_WORDS_SPEECH_H
#define ENGINE_WORDS_SPEECH_H

#include "engine/hashi.h"
#include "engine/words/catalogue.h"

enum { SIDES = 4 };

struct speech {
    const hashi_puzzle *puzzle;
    const char *const *catalogue;
    char *text; /* UTF-8, without a closing NUL; lowering the length takes sentences back */
    size_t length, capacity;
    bool has_fixed_room; /* the text is the caller's array, and the speech fails if it runs over */
    bool sentence_is_open;
    bool failed;
};

struct speech hashi_speech_begin(const hashi_puzzle *puzzle, hashi_language language);
void hashi_speech_end(struct speech *speech); /* frees the text */

/* A copy of what was said since the text had the length `mark`, with a closing NUL. The caller
 * frees it; NULL if the speech has failed. */
char *hashi_speech_copy(struct speech *speech, size_t mark);

/* What a placeholder stands for. */
struct fact {
    const char *name;
    enum { FACT_NUMBER, FACT_ISLAND, FACT_PAIR, FACT_NEIGHBORS, FACT_TEXT } kind;
    int number; /* chooses among forms; of neighbours, how many there are */
    int island;
    int neighbors[SIDES]; /* named by where they lie from the island */
    const char *text;
};

static inline struct fact a_number(const char *name, int number)
{
    return (struct fact){name, FACT_NUMBER, .number = number};
}

static inline struct fact a_text(const char *name, const char *text)
{
    return (struct fact){name, FACT_TEXT, .text = text};
}

static inline struct fact an_island(const char *name, int island)
{
    return (struct fact){name, FACT_ISLAND, .island = island};
}

static inline struct fact a_pair(const char *name, int island, int neighbor)
{
    return (struct fact){name, FACT_PAIR, 1, island, {neighbor}};
}

static inline struct fact a_neighbor(const char *name, int island, int neighbor)
{
    return (struct fact){name, FACT_NEIGHBORS, 1, island, {neighbor}};
}

#define FACTS(...) ((const struct fact[]){__VA_ARGS__, {0}})

/* Adds a sentence. facts is FACTS(...) or NULL; a placeholder without a fact fails the speech. */
void hashi_say(struct speech *speech, enum message message, const struct fact *facts);

/* Adds a wording from any table as it is: with no gap before it, and no capital letter. */
void hashi_put_wording(struct speech *speech, const char *wording, const struct fact *facts);

/* Makes the first letter of a text that is not empty a capital. */
void hashi_capitalize(char *text, size_t length);

/* Begins a sentence with a word or two; the next hashi_say() finishes it. */
void hashi_say_first(struct speech *speech, enum message message);

#endif
