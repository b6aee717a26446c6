/* The database's clock, which db_now and db_clock read. */
#ifndef DB_SQL_CLOCK_H
#define DB_SQL_CLOCK_H

#include <stdatomic.h>

#include "db/db.h"

struct shared_clock {
    _Atomic int64_t offset; /* of a database server's clock from ours */
    _Atomic int64_t latest; /* that db_now has given */
};

/* Sets the time of the work that begins, unless a database server will tell it. */
void clock_start_work(struct db_tx *tx);

/* A database server's time for this work, and when, by steady_ms, it was asked for. */
void clock_observe(struct db_tx *tx, int64_t server_time, int64_t asked_at);

#endif
