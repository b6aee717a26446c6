/* The puzzles that are handed out at random, by kind. A puzzle never leaves the stock. */
#ifndef DB_STOCK_H
#define DB_STOCK_H

#include "db/db.h"
#include "engine/hashi.h"

struct kind {
    int width, height;
    hashi_grade grade;
};

int stock_count(struct db_tx *tx, struct kind kind);

/* The caller holds the lock under which puzzles are added. */
void stock_add(struct db_tx *tx, struct kind kind, int64_t puzzle);

/* The ID of a random puzzle that a player has not started, or of any if the player is 0; 0 if there
 * is none. */
int64_t stock_draw(struct db_tx *tx, struct kind kind, int64_t player);

#endif
