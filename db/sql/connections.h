/* A fixed number of connections, lent to one thread at a time. Each connects when first used. */
#ifndef DB_SQL_CONNECTIONS_H
#define DB_SQL_CONNECTIONS_H

#include "db/db.h"

struct connections;

struct connections *connections_new(struct db *db, int count, bool for_writing); /* or NULL */
void connections_free(struct connections *pool);                                 /* takes NULL */

/* NULL if none comes free within a few seconds. */
struct db_tx *connections_borrow(struct connections *pool);
void connections_return(struct connections *pool, struct db_tx *tx);

#endif
