/* Plays a puzzle by its hints from the empty board, to see that none feels like guessing. */
#ifndef ENGINE_GENERATE_AUDIT_H
#define ENGINE_GENERATE_AUDIT_H

#include "engine/hint/prover.h"

/* A hint of more steps than this is a long one. */
enum { SHORT_HINT = 3 };

struct patience {
    int longest_hint; /* in steps */
    int long_hints;   /* how many */
};

/* The link of the first hint that exceeds the patience, or HASHI_NO_LINK. The techniques must
 * finish the puzzle. */
int hashi_audit_hints(struct prover *prover, const hashi_puzzle *puzzle, struct patience patience);

#endif
