/* New puzzles: what the dailies, the stock and races ask for, and making one that fits.
 *
 * A puzzle is drafted outside any transaction, since that takes time, and then stored in one.
 */
#ifndef SERVER_GAME_SUPPLY_H
#define SERVER_GAME_SUPPLY_H

#include "db/dailies.h"
#include "db/puzzles.h"
#include "db/stock.h"

enum { STANDARD_SIZE_COUNT = 4, DEFAULT_SIZE = 7 };

/* The sizes of the dailies. With the three grades they make the twelve standard kinds. */
extern const int standard_sizes[STANDARD_SIZE_COUNT];
int standard_size_index(int size); /* -1 for any other size */

struct order {
    hashi_recipe recipe;
    unsigned tolerated_uses; /* of its shape, once no unused one can be found */
};

struct order order_for_daily(struct daily daily);
struct order order_for_stock(struct kind kind);
struct order order_for_race(int size, hashi_grade grade);

/* Below its floor a kind grows with every request. Up to its cap it grows in the background, and
 * for a player who has played all of it. */
struct stock_bounds {
    int floor, cap;
};

struct stock_bounds stock_bounds_of(struct kind kind);

/* Generates from the system's randomness. With DB_OK, *draft is a puzzle for the caller to
 * release, or NULL if that kind has run out. */
enum db_outcome supply_draft(struct db *db, struct order order, struct stored_puzzle **draft);

/* Each stores a draft. False if its shape or its place was taken meanwhile; nothing is written. */
bool supply_store(struct db_tx *tx, struct order order, struct stored_puzzle *draft);
bool supply_store_daily(struct db_tx *tx, struct daily daily, struct stored_puzzle *draft);
bool supply_store_stock(struct db_tx *tx, struct kind kind, struct stored_puzzle *draft);

#endif
