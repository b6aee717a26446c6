/* Reads the English of thousands of real hints back, and holds each claim against a board that is
 * kept here, from the reply alone. On the way, every message of the catalogue must be spoken. As
 * a placeholder without a fact fails a reply, that holds the catalogues against the code. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "engine/words/catalogue.h"
#include "server/wire/advice.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

enum { SIDE = 9, MOST_LINKS = 2 * SIDE * SIDE, PUZZLES = 60, LONGEST_SENTENCE = 400, ANY = -1 };

/* The player's board, with what a proof has established so far. */
struct known {
    const hashi_puzzle *puzzle;
    uint8_t least[MOST_LINKS], most[MOST_LINKS];
};

static bool was_spoken[MESSAGE_COUNT];

/* Check's own assertions write to a file each time that they pass. */
static void expect(bool holds, const char *sentence)
{
    if (!holds)
        ck_abort_msg("untrue: %s", sentence);
}

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static int bridges_at(const struct known *known, int island)
{
    int bridges = 0;
    for (int link = 0; link < hashi_link_count(known->puzzle); link++) {
        hashi_link ends = hashi_link_at(known->puzzle, link);
        bridges += ends.from == island || ends.to == island ? known->least[link] : 0;
    }
    return bridges;
}

static int lack_of(const struct known *known, int island)
{
    return hashi_island_at(known->puzzle, island).clue - bridges_at(known, island);
}

/* What a phrase claims of the link to each neighbour that its sentence names. */
static const struct claim {
    const char *phrase;
    int least, most, neighbor_lacks;
} claims[] = {
    {"already has", 2, ANY, ANY},         {" full.", ANY, ANY, 0},
    {" the way to ", 0, 0, ANY},          {" ruled out.", 0, 0, ANY},
    {"has no bridge to", 0, 0, ANY},      {"it shares at most 1", 0, 1, ANY},
    {"can take only 1", 0, 2, 1},         {"room for only 1 more", 0, 2, 1},
    {"can add only 1", 1, 2, ANY},        {"can send at most 2", 0, 2, ANY},
    {"second bridge must go", 1, 2, ANY}, {"the bridge must go", 0, ANY, ANY},
    {"both bridges must go", 0, 2, ANY},  {"has no double bridge to", 0, 1, ANY},
    {"no second bridge to", 1, 1, ANY},   {"cannot have a second bridge to", 1, 1, ANY},
};

static bool names_neighbor(const char *sentence, hashi_island island, hashi_island neighbor)
{
    const char *across = neighbor.x < island.x ? "to its left" : "to its right";
    const char *down = neighbor.y < island.y ? "above it" : "below it";
    char name[LONGEST_SENTENCE];
    snprintf(name, sizeof name, "he %d %s", neighbor.clue, neighbor.y == island.y ? across : down);
    return strstr(sentence, name) != NULL;
}

static bool fits(int claimed, int actual)
{
    return claimed == ANY || claimed == actual;
}

static void check_claim(const struct known *known, int island, const struct claim *claim,
                        const char *sentence)
{
    const hashi_puzzle *puzzle = known->puzzle;
    int named = 0;
    for (int other = 0; other < hashi_island_count(puzzle); other++) {
        int link = hashi_link_between(puzzle, island, other);
        if (link == HASHI_NO_LINK || !names_neighbor(sentence, hashi_island_at(puzzle, island),
                                                     hashi_island_at(puzzle, other)))
            continue;
        named++;
        expect(fits(claim->least, known->least[link]) && fits(claim->most, known->most[link]) &&
                   fits(claim->neighbor_lacks, lack_of(known, other)),
               sentence);
    }
    expect(named > 0, sentence);
}

static int number_after(const char *sentence, const char *words)
{
    const char *found = strstr(sentence, words);
    const char *number = found ? found + strlen(words) : "";
    return *number >= '0' && *number <= '9' ? (int)strtol(number, NULL, 10) : ANY;
}

/* A message about one island: an argument by counting, or a conflict at it. */
static void check_counting(const struct known *known, const json_t *step)
{
    int island = (int)json_integer_value(json_array_get(json_object_get(step, "islands"), 0));
    hashi_island place = hashi_island_at(known->puzzle, island);
    const char *rest = json_string_value(json_object_get(step, "message"));
    expect(number_after(rest, "row ") == place.y + 1 &&
               number_after(rest, "column ") == place.x + 1 &&
               fits(number_after(rest, " has "), bridges_at(known, island)) &&
               fits(number_after(rest, " needs "), lack_of(known, island)),
           rest);
    while (*rest) {
        char sentence[LONGEST_SENTENCE];
        int length = (int)strcspn(rest, ".") + 1;
        snprintf(sentence, sizeof sentence, "%.*s", length, rest);
        rest += length;
        expect(number_after(sentence, "makes only ") != 0, sentence);
        for (int i = 0; i < LENGTH(claims); i++)
            if (strstr(sentence, claims[i].phrase))
                check_claim(known, island, &claims[i], sentence);
    }
}

/* Each island that a message about a part of the board calls full by its place. */
static void check_filled(const struct known *known, const json_t *object)
{
    const char *message = json_string_value(json_object_get(object, "message"));
    for (int island = 0; message && island < hashi_island_count(known->puzzle); island++) {
        hashi_island place = hashi_island_at(known->puzzle, island);
        char words[LONGEST_SENTENCE];
        snprintf(words, sizeof words, "row %d, column %d is full", place.y + 1, place.x + 1);
        if (!strstr(message, words))
            continue;
        expect(lack_of(known, island) == 0, message);
        snprintf(words, sizeof words, "row %d, column %d is one of", place.y + 1, place.x + 1);
        expect(!json_object_get(object, "code") || !strstr(message, words), message);
    }
}

static bool is_named(const json_t *object, const char *key, const char *name)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, name) == 0;
}

/* Takes the step's bound as known, or else its opposite. */
static void take(struct known *known, const json_t *step, bool opposite)
{
    int link = hashi_link_between(known->puzzle, number_at(step, "from"), number_at(step, "to"));
    bool is_min = json_object_get(step, "min") != NULL;
    int count = is_min ? number_at(step, "min") - opposite : number_at(step, "max") + opposite;
    (is_min != opposite ? known->least : known->most)[link] = (uint8_t)count;
}

static void check_proof(struct known known, const json_t *proof)
{
    size_t i;
    const json_t *step, *conflict = json_object_get(proof, "conflict");
    json_array_foreach(json_object_get(proof, "steps"), i, step) {
        if (is_named(step, "technique", "only_neighbor") || is_named(step, "technique", "capacity"))
            check_counting(&known, step);
        check_filled(&known, step);
        if (is_named(step, "technique", "lookahead")) {
            struct known supposed = known;
            take(&supposed, step, true);
            check_proof(supposed, step);
        }
        take(&known, step, false);
    }
    check_filled(&known, conflict);
    if (is_named(conflict, "code", "island_under") || is_named(conflict, "code", "island_over"))
        check_counting(&known, conflict);
}

/* Whether the text holds all that lies between the wording's placeholders, in order. */
static bool holds_wording(const char *text, const char *wording)
{
    while (*wording) {
        size_t length = strcspn(wording, "{");
        while (strncasecmp(text, wording, length) != 0)
            if (!*text++)
                return false;
        text += length;
        wording += length;
        if (*wording)
            wording = strchr(wording, '}') + 1;
    }
    return true;
}

static void note_wordings(const json_t *object)
{
    const char *text = json_string_value(json_object_get(object, "message"));
    for (int message = 0; text && message < MESSAGE_COUNT; message++)
        if (!was_spoken[message])
            was_spoken[message] = holds_wording(text, hashi_catalogue_en[message]);
}

static void hear_hint(const hashi_puzzle *puzzle, const hashi_hint *hint, const uint8_t *board)
{
    json_t *json = wire_hint(puzzle, hint, HASHI_ENGLISH);
    expect(json != NULL, "a hint can be told");
    struct known known = {.puzzle = puzzle};
    memcpy(known.least, board, hashi_link_count(puzzle));
    memset(known.most, HASHI_MAX_BRIDGES, sizeof known.most);
    check_proof(known, json);
    note_wordings(json);
    json_decref(json);
}

static hashi_hint ask(const hashi_puzzle *puzzle, const uint8_t *solution, const uint8_t *board)
{
    hashi_hint *hint;
    expect(hashi_find_hint(puzzle, solution, board, NULL, &hint) == HASHI_OK, "there is a hint");
    hear_hint(puzzle, hint, board);
    hashi_hint move = {.kind = hint->kind, .link = hint->link, .count = hint->count};
    hashi_hint_free(hint);
    return move;
}

/* Follows the hints to the end, and at each turn also asks about a board with a bridge too many. */
static void play(const hashi_puzzle *puzzle, const uint8_t *solution, uint64_t *seed)
{
    uint8_t board[MOST_LINKS] = {0};
    for (hashi_hint move; (move = ask(puzzle, solution, board)).kind == HASHI_HINT_BUILD;) {
        int link = random_below(seed, hashi_link_count(puzzle));
        uint8_t before = board[link];
        if (solution[link] < HASHI_MAX_BRIDGES) {
            board[link] = solution[link] + 1;
            ask(puzzle, solution, board);
        }
        board[link] = before;
        board[move.link] = (uint8_t)move.count;
    }
}

static void play_hard_puzzles(void)
{
    hashi_generator *generator;
    hashi_recipe recipe = {.width = SIDE, .height = SIDE, .grade = HASHI_HARD};
    uint64_t seed = 1;
    ck_assert_int_eq(hashi_generator_new(recipe, "w", 1, &generator), HASHI_OK);
    for (int i = 0; i < PUZZLES; i++) {
        hashi_puzzle *puzzle;
        uint8_t solution[HASHI_MAX_LINKS];
        ck_assert_int_eq(hashi_generate(generator, &puzzle, solution), HASHI_OK);
        play(puzzle, solution, &seed);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

/* The hints that generated puzzles seldom or never need. */
static void hear_rare_hints(void)
{
    hashi_puzzle *puzzle = puzzle_of("3.3/.../1.1");
    const uint8_t board[MOST_LINKS] = {0};
    hear_hint(puzzle, &(hashi_hint){.count = 1, .technique = HASHI_SEARCH}, board);
    hear_hint(puzzle, &(hashi_hint){.kind = HASHI_HINT_REMOVE, .built = 2}, board);
    for (int most = 0; most < HASHI_MAX_BRIDGES; most++) {
        hashi_step step = {.technique = HASHI_LOOKAHEAD, .bound = HASHI_AT_MOST, .count = most};
        hear_hint(puzzle, &(hashi_hint){.count = 1, .steps = &step, .step_count = 1}, board);
    }
    hashi_step doubling = {.technique = HASHI_LOOKAHEAD, .bound = HASHI_AT_LEAST, .count = 2};
    doubling.conflict = (hashi_conflict){HASHI_ISLAND_UNDER, (int[]){0}, 1, .bridges = 2,
                                         .surroundings = {2, {{0, 1, 0, 1}, {1, 2, 0, 1}}}};
    hear_hint(puzzle, &(hashi_hint){.count = 2, .steps = &doubling, .step_count = 1}, board);
    hashi_puzzle_free(puzzle);
}

static void hear_faults(const char *rows, const hashi_bridge *bridges, int count)
{
    hashi_puzzle *puzzle = puzzle_of(rows);
    hashi_verdict *verdict;
    ck_assert_int_eq(hashi_check(puzzle, bridges, count, &verdict, NULL), HASHI_OK);
    json_t *faults = wire_faults(puzzle, verdict, ALL_FAULTS, HASHI_ENGLISH);
    for (size_t i = 0; i < json_array_size(faults); i++)
        note_wordings(json_array_get(faults, i));
    json_decref(faults);
    hashi_verdict_free(verdict);
    hashi_puzzle_free(puzzle);
}

TEST(every_message_is_spoken_and_what_is_said_is_true)
{
    play_hard_puzzles();
    hear_rare_hints();
    hear_faults(".1.../2.3.4/.5...", (hashi_bridge[]){{0, 1, 1}, {1, 3, 1}, {1, 2, 3}, {0, 4, 1}},
                4);
    hear_faults("2.2/.../2.2", (hashi_bridge[]){{0, 1, 2}, {2, 3, 2}}, 2);
    for (int message = 0; message < MESSAGE_COUNT; message++)
        ck_assert_msg(was_spoken[message], "never spoken: %s", hashi_catalogue_en[message]);
}
