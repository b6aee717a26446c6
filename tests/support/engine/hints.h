/* Asks for hints in a test. Each function fails the test if the engine fails. */
#ifndef TESTS_SUPPORT_ENGINE_HINTS_H
#define TESTS_SUPPORT_ENGINE_HINTS_H

#include "engine/hashi.h"

/* A puzzle with one solution that the techniques cannot finish, in rows for puzzle_of. */
#define EXTREME_PUZZLE "2....3.2/43..1.../..1..421/.23..423/.1.224../.1...1../3242..34/322..2.1"

/* One with a bridge that takes several lookaheads. */
#define SEVERAL_LOOKAHEADS_PUZZLE \
    "2.3213.3/3....413/3123.3.4/...231../..1.3.13/......../32.21..2/...1...."

/* Three that have no solution, and no short proof of that. */
#define ODD_PUZZLE "3.3.3/...../3.3.3/...../3.3.3"
#define DISTANT_CONFLICT_PUZZLE "2...2/...../3.4.3/...../2.2.2"
#define UNEXPLAINED_PUZZLE "2.3..2/....../....../..2.../....../1.3..1"

/* Solves the puzzle, which must have one solution, and asks. The caller frees the hint. */
hashi_hint *hint_on(const hashi_puzzle *puzzle, const uint8_t *board);

/* The hint on a board given as for puzzle_of and board_of, as a line such as
 * "build 0-2 1: crossing 2-3<=0, only_neighbor 0-2>=1". The next call overwrites it. */
const char *hint_line(const char *rows, const char *bridges);

/* Its steps, inner ones included. */
int hint_length(const hashi_hint *hint);

int word_count(const char *message);

/* The median of some numbers, given how often each number below `size` occurs. */
int median_of_tally(const int *tally, int size);

#endif
