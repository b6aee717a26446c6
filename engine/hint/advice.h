/* The two things that a hint proves. Each takes a prover that has just loaded a board. */
#ifndef ENGINE_HINT_ADVICE_H
#define ENGINE_HINT_ADVICE_H

#include "engine/hint/prover.h"

/* On an unfinished board without mistakes: makes prover->best a proof of one more bridge, of the
 * easiest grade that has one. False if no technique adds a bridge, or if the prover failed. */
bool hashi_prove_bridge(struct prover *prover);

/* On a board with mistakes: makes prover->best a few steps, or none, that lead to a broken rule,
 * and returns a link with too many bridges on which they rest. Else HASHI_NO_LINK. */
int hashi_prove_mistake(struct prover *prover, const uint8_t *board, const uint8_t *solution);

#endif
