#include "tests/support/engine/generated.h"

#include <check.h>
#include <string.h>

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
