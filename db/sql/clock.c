#include "db/sql/clock.h"

#include <time.h>

#include "db/base/threads.h"
#include "db/sql/database.h"
#include "db/sql/transaction.h"

static int64_t system_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* When the system's clock is set back, time stands still until it has caught up. */
static void set_time(struct db_tx *tx, int64_t time)
{
    _Atomic int64_t *latest = &tx->db->clock.latest;
    int64_t seen = *latest;
    while (seen < time && !atomic_compare_exchange_weak(latest, &seen, time))
        continue;
    tx->now = seen > time ? seen : time;
    tx->knows_time = true;
}

void clock_start_work(struct db_tx *tx)
{
    const struct db_options *options = &tx->db->options;
    tx->knows_time = options->clock != NULL;
    if (options->clock)
        tx->now = options->clock(options->context);
    else if (!tx->db->driver->read_clock)
        set_time(tx, system_ms());
}

void clock_observe(struct db_tx *tx, int64_t server_time, int64_t asked_at)
{
    int64_t waited = steady_ms() - asked_at;
    tx->db->clock.offset = server_time + waited - system_ms();
    if (!tx->knows_time)
        set_time(tx, server_time);
}

int64_t db_now(struct db_tx *tx)
{
    if (!tx->knows_time && !db_has_failed(tx))
        tx->db->driver->read_clock(tx);
    return tx->knows_time ? tx->now : db_clock(tx->db);
}

int64_t db_clock(struct db *db)
{
    if (db->options.clock)
        return db->options.clock(db->options.context);
    int64_t time = system_ms() + db->clock.offset, latest = db->clock.latest;
    return time > latest ? time : latest;
}
