/* Plays a puzzle by its hints from the empty board, to see that none feels like guessing. */
#ifndef ENGINE_GENERATE_AUDIT_H
#define ENGINE_GENERATE_AUDIT_H

#include "engine/hint/prover.h"

enum {
    SHORT_HINT = 3, /* steps; a hint of more is a long one */
    /* An upper bound on each of an island's other three links, and then the bridge. */
    LONGEST_EASY_HINT = 4,
};

struct hint_limits {
    int longest_hint; /* in steps; at least LONGEST_EASY_HINT */
    int long_hints;   /* how many */
};

/* Whether all the hints are within the limits. If not, prover->best is the first that is not,
 * unless the prover failed. The techniques must finish the puzzle. `played` is scratch. */
bool hashi_audit_hints(struct prover *prover, struct bounds *played, const hashi_puzzle *puzzle,
                       struct hint_limits limits);

#endif
