/* The schema, as numbered migrations. A released migration never changes: add another.
 *
 * An upgrade is one transaction. If it fails or is killed, the database stays as it was, and the
 * next start does it again.
 */
#ifndef DB_SCHEMA_H
#define DB_SCHEMA_H

#include "db/db.h"

/* A step runs its statements, and then calls fill for each batch of the table's rows. Either half
 * may be left out.
 *
 * Statements are written for SQLite; the PostgreSQL driver respells the few words that differ.
 * A fill sees the schema as the steps before it have left it, so it brings its own queries. It may
 * call the engine. One that needs a rule of the service is a db_backfill instead. */
struct migration_step {
    const char *const *statements; /* ends in NULL */
    const char *table;             /* has a column id */
    db_fill *fill;
};

/* schema_migrations[n] leads from version n to n + 1. It has a list of steps for each of its
 * subjects, and ends in NULL. Each list ends in a zeroed step. */
extern const struct migration_step *const *const schema_migrations[];
extern const int schema_version;

/* Every table, each after those that it refers to; ends in NULL. */
extern const char *const schema_tables[];

#endif
