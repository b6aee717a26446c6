/* The version is read twice: first without writing anything, so that a database which is refused
 * stays untouched, then under the lock, since another process may have migrated it meanwhile. */
#include "db/sql/migration.h"

#include <inttypes.h>

#include "db/sql/database.h"
#include "db/sql/transaction.h"

int migration_version(struct db_tx *tx)
{
    if (db_has_failed(tx))
        return 0;
    const struct db *db = tx->db;
    const char *name = db_location_name(db->options.location);
    int64_t version = db->driver->read_version(tx);
    if (version < 0)
        transaction_fail(tx, DB_FAULT, "%s holds another program's data, and was left as it is",
                         name);
    else if (version > db->schema.version)
        transaction_fail(tx, DB_FAULT,
                         "%s was written by a newer Gadoji (its schema is version %" PRId64
                         ", and this program knows up to %d); upgrade the program",
                         name, version, db->schema.version);
    else if (version == 0 && db->options.access != DB_CREATE)
        transaction_fail(tx, DB_FAULT, "%s is empty; `gadoji serve` sets it up", name);
    return db_has_failed(tx) ? 0 : (int)version;
}

void migration_apply(struct db_tx *tx)
{
    const struct db *db = tx->db;
    if (db->driver->begin_migration && !db_has_failed(tx))
        db->driver->begin_migration(tx);
    for (int version = migration_version(tx); version < db->schema.version; version++) {
        for (const char *const *step = db->schema.migrations[version]; *step; step++)
            if (!db_has_failed(tx))
                db->driver->define(tx, *step);
        if (!db_has_failed(tx))
            db->driver->write_version(tx, version + 1);
    }
}

static bool find_version(struct db_tx *tx, void *version)
{
    *(int *)version = migration_version(tx);
    return true;
}

static bool migrate(struct db_tx *tx, void *unused)
{
    (void)unused;
    migration_apply(tx);
    return true;
}

bool migration_settle(struct db_tx *tx)
{
    const struct db *db = tx->db;
    int version = 0;
    tx->writes = false;
    if (transaction_run(tx, find_version, &version) != DB_OK)
        return false;
    tx->writes = db->options.access != DB_READ_ONLY;
    if (tx->writes && db->driver->adopt)
        db->driver->adopt(tx);
    if (db_has_failed(tx) || version == db->schema.version)
        return !db_has_failed(tx);
    if (tx->writes)
        return transaction_run(tx, migrate, NULL) == DB_OK;
    transaction_fail(tx, DB_FAULT,
                     "%s has an older schema (version %d; this program's is %d); "
                     "`gadoji serve` upgrades it",
                     db_location_name(db->options.location), version, db->schema.version);
    return false;
}
