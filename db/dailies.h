/* Which puzzle is the daily of each date and size. */
#ifndef DB_DAILIES_H
#define DB_DAILIES_H

#include "db/db.h"

struct daily {
    int day;
    int size;
};

/* The puzzle's ID; 0 if that daily has not been made. */
int64_t dailies_puzzle(struct db_tx *tx, struct daily daily);

/* The caller holds the lock under which puzzles are added. */
void dailies_add(struct db_tx *tx, struct daily daily, int64_t puzzle);

bool dailies_was_played(struct db_tx *tx, struct daily daily);

/* Deletes the daily with its puzzle. Only for one that was never published. */
void dailies_withdraw(struct db_tx *tx, struct daily daily);

#endif
