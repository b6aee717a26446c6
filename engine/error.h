/* The one way in which the engine refuses input. */
#ifndef ENGINE_ERROR_H
#define ENGINE_ERROR_H

#include "engine/hashi.h"

/* Fills in error, unless it is NULL. The message must come out as valid UTF-8. */
__attribute__((format(printf, 3, 4))) void hashi_describe(hashi_error *error, int line,
                                                          const char *format, ...);

/* Describes the error and yields status. A macro, so that static analysis sees the status. */
#define REFUSE(error, status, line, ...) (hashi_describe(error, line, __VA_ARGS__), (status))

#endif
