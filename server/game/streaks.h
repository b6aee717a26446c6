/* A streak is a run of dates on each of which the player solved a daily, of any size, on time. */
#ifndef SERVER_GAME_STREAKS_H
#define SERVER_GAME_STREAKS_H

#include "db/db.h"

struct streaks {
    int current; /* it may end yesterday, since today's dailies can still be solved */
    int best;
};

struct streaks streaks_of(struct db_tx *tx, int64_t player);

#endif
