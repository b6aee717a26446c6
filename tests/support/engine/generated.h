/* Puzzles from the engine's generator. Each function fails the test if the engine fails. */
#ifndef TESTS_SUPPORT_ENGINE_GENERATED_H
#define TESTS_SUPPORT_ENGINE_GENERATED_H

#include "engine/hashi.h"

/* The caller frees each. The solution has room for HASHI_MAX_LINKS. */
hashi_generator *generator_of(hashi_recipe recipe, const char *seed);
hashi_puzzle *next_puzzle(hashi_generator *generator, uint8_t *solution);

int rating_of(const hashi_puzzle *puzzle, const uint8_t *solution);

/* What hashi_find_hint gives on the way from the empty board to the solution. */
struct hint_totals {
    int hints, short_ones, longest; /* a short one has at most three steps */
    int lookaheads;
    int before_last_lookahead; /* how many hints */
    hashi_technique_set used;
};

struct hint_totals follow_hints(const hashi_puzzle *puzzle, const uint8_t *solution);

#endif
