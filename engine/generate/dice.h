/* Random numbers from an explicit state: Blackman and Vigna's xoshiro256**. */
#ifndef ENGINE_GENERATE_DICE_H
#define ENGINE_GENERATE_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DICE_WORDS = 4 };

struct dice {
    uint64_t state[DICE_WORDS];
};

/* A step of SplitMix64, which maps no two words to the same one. */
uint64_t hashi_scramble(uint64_t word);

/* Every byte of the seed counts, however long it is. Each stream of a seed is unlike the others. */
struct dice hashi_dice(const void *seed, size_t seed_size, uint64_t stream);

static inline uint64_t hashi_rotate(uint64_t word, int by)
{
    return word << by | word >> (64 - by);
}

static inline uint64_t hashi_roll_word(struct dice *dice)
{
    uint64_t *state = dice->state;
    uint64_t word = hashi_rotate(state[1] * 5, 7) * 9, shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = hashi_rotate(state[3], 45);
    return word;
}

/* From 0 to sides - 1. */
static inline int hashi_roll(struct dice *dice, int sides)
{
    return (int)((hashi_roll_word(dice) >> 32) * (uint64_t)sides >> 32);
}

static inline bool hashi_chance(struct dice *dice, int percent)
{
    return hashi_roll(dice, 100) < percent;
}

#endif
