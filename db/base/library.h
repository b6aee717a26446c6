/* Shared libraries that are loaded when first needed. Linked in, they would slow the start of every
 * command, and the program would not run where they are missing. */
#ifndef DB_BASE_LIBRARY_H
#define DB_BASE_LIBRARY_H

#include <stddef.h>

struct library_function {
    const char *name;
    void *pointer_to_set;
};

/* Loads a library for good, and finds functions in it or in those that it needs. Returns NULL, or
 * else the loader's reason, which lasts until this thread loads another. */
const char *library_load(const char *file_name, const struct library_function *functions,
                         size_t count);

#endif
