/* The service's clock, which db_now and db_clock read. */
#ifndef DB_SQL_CLOCK_H
#define DB_SQL_CLOCK_H

#include "db/db.h"

/* Sets it to this machine's time of day. */
void clock_start(struct db *db);

/* Sets it to the time of day of the database's server, if there is one. Runs a transaction of its
 * own; on failure tx->error has the cause. */
bool clock_ask_server(struct db_tx *tx);

#endif
