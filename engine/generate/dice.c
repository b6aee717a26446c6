#include "engine/generate/dice.h"

/* Enough for a change to one word of the state to reach every bit of the others. */
enum { WARM_UP_ROLLS = 16 };

uint64_t hashi_scramble(uint64_t word)
{
    word += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
}

struct dice hashi_dice(const void *seed, size_t seed_size, uint64_t stream)
{
    const uint8_t *bytes = seed;
    struct dice dice;
    for (size_t i = 0; i < DICE_WORDS; i++)
        dice.state[i] = hashi_scramble(hashi_scramble(stream) + seed_size * DICE_WORDS + i);
    for (size_t i = 0; i < seed_size; i++)
        dice.state[i % DICE_WORDS] = hashi_scramble(dice.state[i % DICE_WORDS] ^ bytes[i]);
    for (int i = 0; i < WARM_UP_ROLLS; i++)
        hashi_roll_word(&dice);
    return dice;
}
