/* Plays a puzzle by its hints from the empty board, to see what they use and how long they are.
 *
 * A playthrough owns its prover and its bounds, but not its puzzle, solution or meter.
 */
#ifndef ENGINE_RATING_PLAYTHROUGH_H
#define ENGINE_RATING_PLAYTHROUGH_H

#include "engine/hint/prover.h"

struct playthrough {
    struct prover prover;     /* its `best` is the proof of the latest hint */
    struct bounds played;     /* the leasts are the board */
    uint8_t *board;           /* scratch */
    hashi_technique_set used; /* by the hints so far */
    /* Easy hints are skipped over once `used` has every easy technique of this set. */
    hashi_technique_set sought;
};

/* Makes room for puzzles of up to this many islands. Release it even if it fails. */
bool hashi_playthrough_init(struct playthrough *playthrough, int island_count, struct meter *meter);
void hashi_playthrough_release(struct playthrough *playthrough);

void hashi_playthrough_start(struct playthrough *playthrough, const hashi_puzzle *puzzle,
                             const uint8_t *solution, hashi_technique_set sought);

/* Finds the next hint and builds its bridge. False once the board is finished, or if the prover
 * failed. A hint that no technique proves leaves the prover without a best proof. */
bool hashi_play_hint(struct playthrough *playthrough);

#endif
