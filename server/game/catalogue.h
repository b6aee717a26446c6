/* The catalogue: every puzzle of the scarcest kind, the hard 5x5.
 *
 * As that kind runs out, the generator takes ever longer to find a puzzle that is not in use, and
 * about a second to show that none is left. So the process spends that second once, when a walk
 * first needs it, and keeps the list until it ends. Any thread may use it.
 */
#ifndef SERVER_GAME_CATALOGUE_H
#define SERVER_GAME_CATALOGUE_H

#include "engine/hashi.h"

enum { CATALOGUE_SIZE = 240 };

/* Whether every puzzle that meets a recipe is in the catalogue. */
bool catalogue_covers(const hashi_recipe *recipe);

bool catalogue_is_complete(void);

/* A visit to each puzzle once, in a random order. It starts zeroed, and owns nothing. */
struct catalogue_walk {
    int visited;
    bool was_visited[CATALOGUE_SIZE];
};

/* Like hashi_generate_within for a covered recipe: the next puzzle that meets it, which the caller
 * frees, or HASHI_RUN_OUT. It comes turned or mirrored at random. The budget applies to each entry
 * that is still to be made, and a later call goes on where this one was stopped. While one call
 * makes entries, the others wait for it. */
hashi_status catalogue_next(struct catalogue_walk *walk, const hashi_recipe *recipe,
                            const hashi_budget *budget, hashi_puzzle **puzzle, uint8_t *solution);

#endif
