/* The version is read twice: first without writing anything, so that a database which is refused
 * stays untouched, then under the lock, since another process may have migrated it meanwhile. */
#include "db/sql/migration.h"

#include <assert.h>
#include <inttypes.h>

#include "db/sql/database.h"
#include "db/sql/query.h"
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

/* Moves on to the rows after the batch. False if there are none. */
static bool next_batch(struct db_tx *tx, const char *table, struct db_batch *batch)
{
    batch->first = batch->last + 1;
    batch->last =
        query_number(query_format(tx,
                                  "SELECT max(id) FROM (SELECT id FROM %s WHERE id >= %" PRId64
                                  " ORDER BY id LIMIT %d) AS batch",
                                  table, batch->first, DB_BATCH_ROWS));
    return batch->last >= batch->first;
}

/* The rows that a batch has read are dropped before the next, so memory stays flat. */
static void fill_table(struct db_tx *tx, const char *table, db_fill *fill)
{
    if (!table)
        fill(tx, (struct db_batch){.first = 1});
    for (struct db_batch batch = {0}; table && next_batch(tx, table, &batch);) {
        fill(tx, batch);
        statements_finish(&tx->statements);
    }
}

/* SQLite drops no table while a query is open, so each step starts with none. */
static void run_step(struct db_tx *tx, const struct migration_step *step)
{
    statements_finish(&tx->statements);
    for (const char *const *text = step->statements; text && *text && !db_has_failed(tx); text++)
        tx->db->driver->define(tx, *text);
    if (step->fill)
        fill_table(tx, step->table, step->fill);
}

static void run_migration(struct db_tx *tx, const struct migration_step *const *subjects)
{
    for (; *subjects; subjects++)
        for (const struct migration_step *step = *subjects; step->statements || step->fill; step++)
            run_step(tx, step);
}

void migration_apply(struct db_tx *tx)
{
    assert(tx->writes && tx->is_open);
    const struct db *db = tx->db;
    if (db->driver->begin_migration && !db_has_failed(tx))
        db->driver->begin_migration(tx);
    int found = migration_version(tx);
    for (int version = found; version < db->schema.version; version++)
        run_migration(tx, db->schema.migrations[version]);
    for (const struct db_backfill *late = db->options.backfills; late && late->fill; late++)
        if (found < late->version)
            fill_table(tx, late->table, late->fill);
    if (found < db->schema.version && !db_has_failed(tx))
        db->driver->write_version(tx, db->schema.version);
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

/* Reads the version without changing a byte, and only then makes the connection fit to write. */
static int recognise(struct db_tx *tx)
{
    const struct db *db = tx->db;
    int version = 0;
    tx->writes = false;
    transaction_run(tx, find_version, &version);
    tx->writes = db->options.access != DB_READ_ONLY;
    if (tx->writes && db->driver->adopt && !db_has_failed(tx))
        db->driver->adopt(tx, version < db->schema.version);
    return version;
}

bool migration_settle(struct db_tx *tx)
{
    const struct db *db = tx->db;
    int version = recognise(tx);
    if (db_has_failed(tx) || version == db->schema.version)
        return !db_has_failed(tx);
    if (!tx->writes || (version > 0 && !db->options.backfills)) {
        transaction_fail(tx, DB_FAULT,
                         "%s has an older schema (version %d; this program's is %d); "
                         "`gadoji serve` upgrades it",
                         db_location_name(db->options.location), version, db->schema.version);
        return false;
    }
    if (version > 0 && db->options.on_upgrade)
        db->options.on_upgrade(db->options.context, version, db->schema.version);
    if (transaction_run(tx, migrate, NULL) != DB_OK)
        return false;
    /* A fresh connection has none of the migration's prepared queries, plans or cached pages. */
    transaction_disconnect(tx);
    recognise(tx);
    return !db_has_failed(tx);
}
