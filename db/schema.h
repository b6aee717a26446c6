/* The schema, as numbered migrations. A released migration never changes: add another.
 *
 * Statements are written for SQLite. The PostgreSQL driver respells the few words that differ.
 */
#ifndef DB_SCHEMA_H
#define DB_SCHEMA_H

/* schema_migrations[n] leads from version n to n + 1, and ends in NULL. */
extern const char *const *const schema_migrations[];
extern const int schema_version;

/* Every table, each after those that it refers to; ends in NULL. */
extern const char *const schema_tables[];

#endif
