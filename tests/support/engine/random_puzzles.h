/* Seeded boards for tests and benchmarks, made without the engine's generator and with no care for
 * how many solutions they have. Each function advances *seed, and aborts if memory runs out. The
 * caller frees each puzzle. */
#ifndef TESTS_SUPPORT_ENGINE_RANDOM_PUZZLES_H
#define TESTS_SUPPORT_ENGINE_RANDOM_PUZZLES_H

#include "engine/hashi.h"

struct sketch {
    int width, height; /* at least 3 */
    int islands;       /* fewer, if no more fit */
    bool touching;     /* whether islands may touch */
    int loop_percent;  /* the chance of each bridge that would close a loop */
    int double_percent;
};

/* From 0 up to, but not including, bound. Any seed will do. */
int random_below(uint64_t *seed, int bound);

/* A board that was drawn around a solution, so it has at least one. */
hashi_puzzle *planted_puzzle(uint64_t *seed, struct sketch sketch);

/* The same islands, with two clues off by one. Their sum stays even, so the loss of the solution,
 * which is likely, is not obvious. */
hashi_puzzle *near_miss(uint64_t *seed, const hashi_puzzle *puzzle);

/* Up to 8x8 and 20 islands, which may touch. No, one and several solutions are all common. */
hashi_puzzle *random_small_puzzle(uint64_t *seed);

#endif
