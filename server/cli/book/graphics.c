#include "server/cli/book/graphics.h"

#include "db/base/library.h"

struct graphics graphics;

#define GRAPHICS_FUNCTION(result, name, parameters) {#name, &graphics.name},

/* This one library brings in cairo, Pango and GObject. */
const char *graphics_load(void)
{
    static const struct library_function functions[] = {GRAPHICS_FUNCTIONS(GRAPHICS_FUNCTION)};
    return library_load("libpangocairo-1.0.so.0", functions, sizeof functions / sizeof *functions);
}
