/* A streak is a run of dates on each of which the player solved a daily, of any size, on time.
 *
 * A streak is current for as long as the player can still make it longer. That is so if it reaches
 * yesterday. It is also so if it ends the day before, while a game of yesterday's daily that would
 * be on time is still in play.
 */
#ifndef SERVER_GAME_STREAKS_H
#define SERVER_GAME_STREAKS_H

#include "db/db.h"

struct streaks {
    int current, best;
};

struct streaks streaks_of(struct db_tx *tx, int64_t player);

/* Counts a date. Dates may come in any order, and more than once. The caller holds the player's
 * lock. */
void streak_count_day(struct db_tx *tx, int64_t player, int day);

#endif
