/* What hints and reasons prove. Each takes a prover that has just loaded a board. */
#ifndef ENGINE_HINT_ADVICE_H
#define ENGINE_HINT_ADVICE_H

#include "engine/hint/prover.h"

/* On an unfinished board without mistakes: makes prover->best a proof of one more bridge, of the
 * easiest grade that has one, and names its patterns. False if no technique adds a bridge, or if
 * the prover failed. */
bool hashi_prove_bridge(struct prover *prover);

/* Makes prover->best a few steps, or none, that lead to a broken rule. False if it finds none. */
bool hashi_prove_conflict(struct prover *prover);

/* On a board with mistakes: proves a conflict, and returns a link with too many bridges on which
 * the proof rests. Else HASHI_NO_LINK. */
int hashi_prove_mistake(struct prover *prover, const uint8_t *board, const uint8_t *solution);

#endif
