/* The background thread that does what game/cleanup.h describes. */
#ifndef SERVER_WORK_JANITOR_H
#define SERVER_WORK_JANITOR_H

#include "db/db.h"
#include "server/work/ticker.h"

/* Stop it with ticker_stop. NULL on failure. */
struct ticker *janitor_start(struct db *db, int interval_ms);

#endif
