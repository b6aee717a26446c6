#include "db/base/library.h"

#include <dlfcn.h>
#include <string.h>

const char *library_load(const char *file_name, const struct library_function *functions,
                         size_t count)
{
    void *library = dlopen(file_name, RTLD_NOW);
    if (!library)
        return dlerror();
    for (size_t i = 0; i < count; i++) {
        void *function = dlsym(library, functions[i].name);
        if (!function)
            return dlerror();
        memcpy(functions[i].pointer_to_set, &function, sizeof function);
    }
    return NULL;
}
