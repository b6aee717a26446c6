/* The lookaheads that solvers know by their shape. hashi.h says what each pattern is. */
#ifndef ENGINE_HINT_PATTERNS_H
#define ENGINE_HINT_PATTERNS_H

#include "engine/hint/prover.h"

/* Offers the draft with the lookaheads that add a bridge by a pattern, until one is short. No
 * easy or medium technique may add a bridge. */
void hashi_offer_patterns(struct prover *prover);

/* Sets the pattern and the pivot of each lookahead in prover->best that has such a shape. */
void hashi_name_patterns(struct prover *prover);

#endif
