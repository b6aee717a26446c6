/* Puzzles and boards written out in a test. Each function fails the test on bad input. */
#ifndef TESTS_SUPPORT_ENGINE_PUZZLES_H
#define TESTS_SUPPORT_ENGINE_PUZZLES_H

#include "engine/hashi.h"

/* From rows such as "3.3/.../1.1", without the engine's readers. The caller frees it. */
hashi_puzzle *puzzle_of(const char *rows);

/* Fills board from bridges such as "0=1 0-2": a double from 0 to 1, a single from 0 to 2. */
void board_of(const hashi_puzzle *puzzle, const char *bridges, uint8_t *board);

#endif
