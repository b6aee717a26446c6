/* A second opinion on hints and grades, for small boards. It knows only the public header, and
 * works each technique out from its definition, slowly. */
#ifndef TESTS_SUPPORT_ENGINE_REPLAY_H
#define TESTS_SUPPORT_ENGINE_REPLAY_H

#include "engine/hashi.h"

enum { REPLAY_MAX_ISLANDS = 64 };

/* Whether each step of a hint follows from the board and the steps before it, and together they
 * reach its bridge or, for a removal, a broken rule. Leaves out the step `skip`, unless NULL. */
bool replay_proves(const hashi_puzzle *puzzle, const uint8_t *board, const hashi_hint *hint,
                   const hashi_step *skip);

/* Whether all that a hint tells of the board along its way is true: islands, counts, conflicts. */
bool replay_agrees_with_details(const hashi_puzzle *puzzle, const uint8_t *board,
                                const hashi_hint *hint);

/* The lowest grade whose techniques add a bridge to a board, and the lowest that finish one. */
hashi_grade replay_easiest_grade(const hashi_puzzle *puzzle, const uint8_t *board);
hashi_grade replay_difficulty(const hashi_puzzle *puzzle);

/* Whether one or two steps up to this grade, without lookahead, add a bridge: 1, 2, or else 3. */
int replay_fewest_steps(const hashi_puzzle *puzzle, const uint8_t *board, hashi_grade grade);

#endif
