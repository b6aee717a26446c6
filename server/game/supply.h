/* Where new puzzles come from: generating one whose shape is not in use, and storing it.
 *
 * Generating takes time, so a puzzle is first drafted outside any transaction and then stored in
 * one. Somebody else may store the same shape in between, which is why storing can be refused.
 */
#ifndef SERVER_GAME_SUPPLY_H
#define SERVER_GAME_SUPPLY_H

#include "db/puzzles.h"

enum { STANDARD_SIZE_COUNT = 4, DEFAULT_SIZE = 7 };

/* The usual sizes of the dailies. With the three grades they make the twelve standard kinds. */
extern const int standard_sizes[STANDARD_SIZE_COUNT];
int standard_size_index(int size); /* -1 for any other size */

/* What a daily, the stock or a race asks of a new puzzle. */
struct puzzle_spec {
    hashi_recipe recipe;
    /* A set of enum shape_use. When no unused shape can be found, one with only these will do. */
    unsigned tolerated_uses;
    bool may_miss_ratings; /* if no puzzle has the recipe's ratings, another of its grade will do */
};

enum { MAX_DRAFTS = 50 };

/* Puzzles of different shapes that are not yet stored. It owns them, and starts zeroed. */
struct drafts {
    int count;
    struct stored_puzzle *puzzles[MAX_DRAFTS];
};

void drafts_release(struct drafts *drafts);

/* Replaces the drafts with so many new ones, from the system's randomness. There are fewer if the
 * kind or the budget runs out. The count rises as each is made, so the budget can go by it. */
enum db_outcome supply_draft(struct db *db, struct puzzle_spec spec, int wanted,
                             const hashi_budget *budget, struct drafts *drafts);

/* Whether a draft's shape may still be used. This takes the lock under which puzzles are added, so
 * call it before anything else that the decision to store depends on. */
bool supply_is_free(struct db_tx *tx, struct puzzle_spec spec, const struct stored_puzzle *draft);

#endif
