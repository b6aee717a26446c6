#include "db/sql/postgres/library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#include "db/sql/failure.h"

struct libpq libpq;

#define LIBPQ_SLOT(name) {#name, &libpq.name},

static const struct {
    const char *name;
    void *pointer_to_set;
} slots[] = {LIBPQ_FUNCTIONS(LIBPQ_SLOT)};

static struct db_error failure;

static void load(void)
{
    void *library = dlopen("libpq.so.5", RTLD_NOW);
    bool is_whole = library != NULL;
    for (size_t i = 0; is_whole && i < sizeof slots / sizeof slots[0]; i++) {
        void *function = dlsym(library, slots[i].name);
        memcpy(slots[i].pointer_to_set, &function, sizeof function);
        is_whole = function != NULL;
    }
    if (!is_whole)
        failure_describe(&failure, "PostgreSQL needs libpq 14 or later (Debian's libpq5): %s",
                         dlerror());
}

const char *libpq_load(void)
{
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load);
    return *failure.message ? failure.message : NULL;
}
