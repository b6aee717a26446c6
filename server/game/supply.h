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
};

/* Generates from the system's randomness. With DB_OK, *draft is a puzzle for the caller to
 * release, or NULL if that kind has run out. */
enum db_outcome supply_draft(struct db *db, struct puzzle_spec spec, struct stored_puzzle **draft);

/* Whether a draft's shape may still be used. This takes the lock under which puzzles are added, so
 * call it before anything else that the decision to store depends on. */
bool supply_is_free(struct db_tx *tx, struct puzzle_spec spec, const struct stored_puzzle *draft);

#endif
