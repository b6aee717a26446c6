/* Searches for short chains of easy and medium steps that end on a broken rule. */
#ifndef ENGINE_HINT_CHAIN_H
#define ENGINE_HINT_CHAIN_H

#include "engine/hint/prover.h"

/* Offers the draft with the shortest proofs found for any of these lookaheads. */
void hashi_offer_lookaheads(struct prover *prover, const struct deduction *lookaheads, int count);

/* Offers the shortest chains found from the board itself. May miss those past `longest` steps. */
void hashi_offer_conflicts(struct prover *prover, int longest);

#endif
