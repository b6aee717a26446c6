/* The rating: a simulated player solves the puzzle, and its effort is put on a scale. */
#ifndef ENGINE_RATING_RATING_H
#define ENGINE_RATING_RATING_H

#include "engine/rating/moves.h"

/* Plays from the empty board with moves up to `hardest`, and leaves the player's bounds where it
 * stopped. Returns the rating, which is that of hashi_rate if the board was finished. The solution
 * must keep the rules, but need not be the only one. */
int hashi_simulate(struct player *player, const hashi_puzzle *puzzle, const uint8_t *solution,
                   enum move_kind hardest);

#endif
