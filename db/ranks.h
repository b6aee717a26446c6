/* How many entries of a leaderboard have a key below a given one, at a cost that does not grow with
 * the leaderboard. db/leaderboards.c keeps these counts in step with the entries. */
#ifndef DB_RANKS_H
#define DB_RANKS_H

#include "db/db.h"

/* The keys of a puzzle's leaderboard are scores; those of standings, whose IDs are negative, also
 * hold a number of solves. */
enum { SCORE_BITS = 42, STANDINGS_KEY_BITS = 60 };

void ranks_add(struct db_tx *tx, int64_t leaderboard, int64_t key);
void ranks_remove(struct db_tx *tx, int64_t leaderboard, int64_t key);

int64_t ranks_count_below(struct db_tx *tx, int64_t leaderboard, int64_t key);
int64_t ranks_count_at(struct db_tx *tx, int64_t leaderboard, int64_t key);
int64_t ranks_count_all(struct db_tx *tx, int64_t leaderboard);

/* The key at a place in rising order, counted from 0. The leaderboard must reach that far. */
int64_t ranks_key_at(struct db_tx *tx, int64_t leaderboard, int64_t place);

/* Counts everything afresh, and returns how many stored counts differ. */
int64_t ranks_count_errors(struct db_tx *tx);

#endif
