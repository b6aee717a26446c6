/* Puzzles from the engine's generator. Each function fails the test if the engine fails. */
#ifndef TESTS_SUPPORT_ENGINE_GENERATED_H
#define TESTS_SUPPORT_ENGINE_GENERATED_H

#include "engine/hashi.h"

/* The caller frees each. The solution has room for HASHI_MAX_LINKS. */
hashi_generator *generator_of(hashi_recipe recipe, const char *seed);
hashi_puzzle *next_puzzle(hashi_generator *generator, uint8_t *solution);

int rating_of(const hashi_puzzle *puzzle, const uint8_t *solution);

#endif
