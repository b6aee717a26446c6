/* Recognises a database, and brings its schema up to date. */
#ifndef DB_SQL_MIGRATION_H
#define DB_SQL_MIGRATION_H

#include "db/db.h"

/* Makes, upgrades or refuses the database, as its access allows, in transactions of its own. On
 * failure tx->error has the cause. */
bool migration_settle(struct db_tx *tx);

/* Fails the transaction if the database is not one that this program may touch. */
int migration_version(struct db_tx *tx);

/* Runs the migrations that the database lacks, within a transaction that writes. */
void migration_apply(struct db_tx *tx);

#endif
