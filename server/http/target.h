/* A request's path and query, read from the bytes that were sent. libmicrohttpd's own reading cuts
 * a path at "%00", makes a slash of "%2F", and passes on values that are not text. */
#ifndef SERVER_HTTP_TARGET_H
#define SERVER_HTTP_TARGET_H

#include "server/http/message.h"

enum { TARGET_MAX_PARAMETERS = 32 };

struct target {
    char *text; /* a copy, which the rest point into */
    size_t size;
    const char *path; /* as it was sent */
    int parameter_count;
    struct parameter {
        const char *name, *value;
    } parameters[TARGET_MAX_PARAMETERS];
};

/* False, with a problem in refusal, if it is not sound. Either way it has a path, and is to be
 * cleared. */
bool target_parse(struct target *target, const char *sent, struct http_reply *refusal);
const char *target_query(const struct target *target, const char *name);
void target_clear(struct target *target);

#endif
