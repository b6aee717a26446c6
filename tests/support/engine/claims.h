/* Reads the English of a hint as a player would, and holds each claim against a board that is kept
 * here. It shares nothing with engine/words/. An untrue claim fails the test, and so does a name
 * that fits no island or several. */
#ifndef TESTS_SUPPORT_ENGINE_CLAIMS_H
#define TESTS_SUPPORT_ENGINE_CLAIMS_H

#include "engine/hashi.h"

enum { MOST_CLAIMED_ISLANDS = 100, MOST_CLAIMED_LINKS = 2 * MOST_CLAIMED_ISLANDS };

/* The player's board, with what a proof has established so far. */
struct position {
    const hashi_puzzle *puzzle;
    uint8_t least[MOST_CLAIMED_LINKS], most[MOST_CLAIMED_LINKS];
    const struct position *earlier; /* one step back; may be NULL */
};

/* What the text says that there is must hold in `now`. What it says that there must be, or would
 * be, must hold in `then`. Returns how often it gave a place for the second time. */
int check_claims(const char *text, const struct position *now, const struct position *then);

#endif
