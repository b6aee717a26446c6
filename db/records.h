/* What a player's games add up to. It is worked out when it is asked for, so it cannot go stale. */
#ifndef DB_RECORDS_H
#define DB_RECORDS_H

#include "db/games.h"

struct game_counts {
    int started, solved, hints_used;
};

/* The scores of first games that were solved. */
struct times {
    struct kind kind;
    int solved;
    int64_t best_ms, median_ms;
};

/* The dates of the dailies that the player solved on time, in rising order; 0 ends them. */
struct sql_rows *records_days_on_time(struct db_tx *tx, int64_t player);
int records_next_day(struct sql_rows *rows);

struct game_counts records_count_games(struct db_tx *tx, int64_t player);

/* One struct times for each kind that was solved, or one for all kinds together. */
struct sql_rows *records_times_by_kind(struct db_tx *tx, int64_t player);
struct sql_rows *records_times_overall(struct db_tx *tx, int64_t player);
bool records_next_times(struct sql_rows *rows, struct times *times);

#endif
