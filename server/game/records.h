/* A player's record: what their games add up to. */
#ifndef SERVER_GAME_RECORDS_H
#define SERVER_GAME_RECORDS_H

#include "db/records.h"
#include "server/game/streaks.h"

struct record {
    struct streaks streaks;
    struct game_counts counts;
    struct times overall;
    int kind_count;
    struct times *kinds; /* one for each size and grade that was solved */
};

/* False if memory ran out. The caller frees the record either way. */
bool record_read(struct db_tx *tx, int64_t player, struct record *record);
void record_free(struct record *record);

#endif
