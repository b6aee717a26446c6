#include "db/sql/postgres/library.h"

#include <pthread.h>

#include "db/base/library.h"
#include "db/sql/failure.h"

struct libpq libpq;

#define LIBPQ_FUNCTION(name) {#name, &libpq.name},

static struct db_error failure;

static void load(void)
{
    static const struct library_function functions[] = {LIBPQ_FUNCTIONS(LIBPQ_FUNCTION)};
    const char *cause = library_load("libpq.so.5", functions, sizeof functions / sizeof *functions);
    if (cause)
        failure_describe(&failure, "PostgreSQL needs libpq 14 or later (Debian's libpq5): %s",
                         cause);
}

const char *libpq_load(void)
{
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load);
    return *failure.message ? failure.message : NULL;
}
