/* Tells whether a few closed links have cut the board in two, without a walk over all of it.
 *
 * Each link that may be built gets a label, such that the labels of the links across any cut XOR to
 * zero. So if no subset of the newly closed links does, the board is still in one piece.
 */
#ifndef ENGINE_RATING_CUTS_H
#define ENGINE_RATING_CUTS_H

#include "engine/logic/bounds.h"

struct cuts {
    uint32_t *labels; /* for each link */
    int16_t *entries; /* for each island: the link by which the spanning tree reaches it */
    int labelled_at;  /* the length of the trail when the labels were given */
};

/* Makes room for puzzles of up to this many islands. Release the cuts even if it fails. */
bool hashi_cuts_init(struct cuts *cuts, int island_count);
void hashi_cuts_release(struct cuts *cuts);

/* Labels the links of a board that is in one piece. Uses bounds->focus as scratch. */
void hashi_label_links(struct cuts *cuts, struct bounds *bounds);

/* Whether the links that were closed since then have cut the board. The answer is exact. */
bool hashi_is_cut(const struct cuts *cuts, struct bounds *bounds);

#endif
