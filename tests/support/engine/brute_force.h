/* A second opinion on small boards. It works on the drawn grid, and shares no reasoning with the
 * engine. Seeded boards to try it on come from tests/support/engine/random_puzzles.h. */
#ifndef TESTS_SUPPORT_ENGINE_BRUTE_FORCE_H
#define TESTS_SUPPORT_ENGINE_BRUTE_FORCE_H

#include "engine/hashi.h"

/* Counts solutions, and stops at limit. Unless boards is NULL, it has room for that many, and gets
 * each solution found as a board. Quick up to some 30 islands. */
int brute_force(const hashi_puzzle *puzzle, int limit, uint8_t (*boards)[HASHI_MAX_LINKS]);

#endif
