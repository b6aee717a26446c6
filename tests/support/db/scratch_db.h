/* Places for a test's databases and files. All are removed afterwards, and the texts that name them
 * last as long as the test. */
#ifndef TESTS_SUPPORT_DB_SCRATCH_DB_H
#define TESTS_SUPPORT_DB_SCRATCH_DB_H

#include <stdbool.h>

/* Another empty location each time: the path of a file yet to be made or, if GADOJI_TEST_POSTGRES
 * names a cluster, the URL of a fresh database in it. */
const char *scratch_db(void);
bool scratch_db_is_postgres(void);
const char *scratch_db_cluster(void); /* its URL; NULL without one */

/* The path of a file yet to be made, alone in a fresh folder. */
const char *scratch_file(const char *name);

/* Runs statements behind the back of whoever has the location open. Gives the first column of the
 * last statement's first row as a number, else 0. */
long long scratch_db_execute(const char *location, const char *statements);

#endif
