/* The stock: puzzles that are kept ready, by kind, to be handed out at random. A kind is a size
 * together with a grade. */
#ifndef SERVER_GAME_STOCK_H
#define SERVER_GAME_STOCK_H

#include "db/stock.h"
#include "server/game/supply.h"

/* The standard kinds are those that are stocked before anybody asks. */
enum { STANDARD_KIND_COUNT = STANDARD_SIZE_COUNT * (HASHI_HARD + 1) };

struct kind standard_kind(int index);
int standard_kind_index(struct kind kind); /* -1 for any other kind */

/* While a kind has fewer puzzles than its floor, every request adds one. From there up to its cap
 * it grows in the background, and for a player who has played all of it. */
struct stock_bounds {
    int floor, cap;
};

struct stock_bounds stock_bounds_of(struct kind kind);

struct puzzle_spec stock_spec(struct kind kind);

/* What the stock has for one request. */
struct stock_offer {
    int64_t puzzle;   /* 0 if the kind is empty */
    bool was_played;  /* the player has started every puzzle of the kind */
    bool should_grow; /* a new puzzle should be made, and handed out in place of this one */
};

/* player is 0 for an anonymous request. */
struct stock_offer stock_offer_for(struct db_tx *tx, struct kind kind, int64_t player);

/* Adds a draft. False, with nothing written, if its shape was taken or the kind filled up since it
 * was drafted. */
bool stock_store(struct db_tx *tx, struct kind kind, struct stored_puzzle *draft);

#endif
