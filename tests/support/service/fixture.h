/* What a fixture holds: a small database with a row in every table, and the replies that it gives.
 */
#ifndef TESTS_SUPPORT_SERVICE_FIXTURE_H
#define TESTS_SUPPORT_SERVICE_FIXTURE_H

#include <jansson.h>

/* Plays on a new SQLite database, backs it up to path, and requires a row in each of its tables.
 * Gives the record, which lasts until the test ends: the clock, some secrets and the replies. */
json_t *fixture_record(const char *path);

/* Requires a row in each of these tables, but for pending_events, which SQLite never uses. */
void fixture_require_rows(const char *file, const char *const *tables);

#endif
