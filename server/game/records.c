#include "server/game/records.h"

#include <stdlib.h>

bool record_read(struct db_tx *tx, int64_t player, struct record *record)
{
    *record = (struct record){.streaks = streaks_of(tx, player)};
    record->counts = records_count_games(tx, player);
    records_next_times(records_times_overall(tx, player), &record->overall);
    struct sql_rows *rows = records_times_by_kind(tx, player);
    for (struct times times; records_next_times(rows, &times);) {
        struct times *kinds = realloc(record->kinds, (record->kind_count + 1) * sizeof *kinds);
        if (!kinds)
            return false;
        record->kinds = kinds;
        kinds[record->kind_count++] = times;
    }
    return true;
}

void record_free(struct record *record)
{
    free(record->kinds);
}
