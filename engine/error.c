#include "engine/error.h"

#include <stdarg.h>
#include <stdio.h>

void hashi_describe(hashi_error *error, int line, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->line = line;
}

const char *hashi_status_text(hashi_status status)
{
    static const char *const texts[] = {
        [HASHI_OK] = "done",
        [HASHI_NO_MEMORY] = "out of memory",
        [HASHI_INVALID] = "invalid input",
        [HASHI_UNSUPPORTED_VARIANT] = "unsupported variant",
        [HASHI_TOO_LARGE] = "the board is too large",
        [HASHI_OUT_OF_BUDGET] = "the work budget ran out",
        [HASHI_NOT_FOUND] = "no such puzzle was found",
    };
    return texts[status];
}
