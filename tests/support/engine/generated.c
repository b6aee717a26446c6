#include "tests/support/engine/generated.h"

#include <check.h>
#include <string.h>

#include "tests/support/engine/hints.h"

hashi_generator *generator_of(hashi_recipe recipe, const char *seed)
{
    hashi_generator *generator;
    ck_assert_int_eq(hashi_generator_new(recipe, seed, strlen(seed), &generator), HASHI_OK);
    return generator;
}

hashi_puzzle *next_puzzle(hashi_generator *generator, uint8_t *solution)
{
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_generate(generator, &puzzle, solution), HASHI_OK);
    return puzzle;
}

int rating_of(const hashi_puzzle *puzzle, const uint8_t *solution)
{
    int rating;
    ck_assert_int_eq(hashi_rate(puzzle, solution, NULL, &rating), HASHI_OK);
    return rating;
}

static void add_hint(struct hint_totals *totals, const hashi_hint *hint)
{
    for (int i = 0; i < hint->step_count; i++)
        if (hint->steps[i].pattern != HASHI_NO_PATTERN)
            totals->used |= hashi_technique_set_named(hashi_pattern_name(hint->steps[i].pattern));
    int length = hint_length(hint);
    if (hint->technique == HASHI_LOOKAHEAD) {
        totals->lookaheads++;
        totals->before_last_lookahead = totals->hints;
    }
    totals->hints++;
    totals->short_ones += length <= 3;
    totals->longest = length > totals->longest ? length : totals->longest;
    totals->used |= 1U << hint->technique;
    for (int i = 0; i < hint->step_count; i++)
        totals->used |= 1U << hint->steps[i].technique;
}

struct hint_totals follow_hints(const hashi_puzzle *puzzle, const uint8_t *solution)
{
    struct hint_totals totals = {0};
    uint8_t board[HASHI_MAX_LINKS] = {0};
    hashi_hint *hint;
    while (hashi_find_hint(puzzle, solution, board, NULL, &hint) == HASHI_OK &&
           hint->kind == HASHI_HINT_BUILD) {
        add_hint(&totals, hint);
        board[hint->link] = (uint8_t)hint->count;
        hashi_hint_free(hint);
    }
    ck_assert(hint && hint->kind == HASHI_HINT_SOLVED);
    hashi_hint_free(hint);
    return totals;
}
