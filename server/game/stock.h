/* The stock: generated puzzles that are kept, and handed out again to whoever has not played them.
 *
 * A request names what it wants by a recipe. A plain recipe has only a kind, which is a size and a
 * grade; others also have ratings or techniques. The stock grows with demand:
 *
 *     at once        by what a request lacks, and by one puzzle while a recipe is below its floor
 *     in background  up to that floor; ahead of a player who has played most of a recipe; and by
 *                    one for each draw of a standard kind, up to a thousand
 *
 * Only a player can lack puzzles again and again, so anonymous requests add a bounded number. The
 * operator's max_stock bounds the whole.
 */
#ifndef SERVER_GAME_STOCK_H
#define SERVER_GAME_STOCK_H

#include "db/stock.h"
#include "server/game/rules.h"
#include "server/game/supply.h"

/* The standard kinds are those that are stocked before anybody asks. */
enum { STANDARD_KIND_COUNT = STANDARD_SIZE_COUNT * (HASHI_HARD + 1) };

struct kind standard_kind(int index);
hashi_recipe standard_recipe(int index);
int standard_kind_index(const hashi_recipe *recipe); /* -1 unless it is a plain one of these */

int stock_floor(const hashi_recipe *recipe);

struct stock_request {
    hashi_recipe recipe;
    int64_t player; /* 0 for an anonymous request */
    int count;      /* 1 to MAX_DRAFTS */
};

/* What the stock has for a request. */
struct stock_offer {
    int64_t unplayed[MAX_DRAFTS]; /* distinct, and in random order */
    int count;
    int64_t played;   /* one that the player has started, to fall back on; or 0 */
    int drafts_now;   /* how many puzzles to make before replying */
    bool grows_later; /* the background should add to the recipe */
    bool is_at_limit; /* it would grow, but the stock has no room */
};

struct stock_offer stock_offer_for(struct db_tx *tx, const struct rules *rules,
                                   const struct stock_request *request);

/* Puts a puzzle that was just made for a request at a place of its offer. Places are filled from 0
 * up. If the offer would then hold more than were wanted, one of the others goes. */
void stock_offer_prefer(struct stock_offer *offer, int64_t puzzle, int place, int wanted);

/* Whether a draw of a standard kind should still add a puzzle to it. */
bool stock_grows_by_draws(struct db_tx *tx, const struct rules *rules, int index);

struct puzzle_spec stock_spec(const hashi_recipe *recipe);

/* Adds a draft that was made for a request. False, with nothing written, if its shape was taken or
 * the room was used up since it was drafted. */
bool stock_store(struct db_tx *tx, const struct rules *rules, const struct stock_request *request,
                 struct stored_puzzle *draft);

#endif
