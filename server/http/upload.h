/* A request's body, gathered as it arrives, under a limit for each and a limit for all. */
#ifndef SERVER_HTTP_UPLOAD_H
#define SERVER_HTTP_UPLOAD_H

#include <stdatomic.h>

#include "server/http/message.h"

enum { UPLOAD_MAX_TOTAL = 32 * 1024 * 1024 };

/* A zeroed upload is empty. */
struct upload {
    char *bytes; /* followed by a NUL; NULL while there are none */
    size_t size, capacity;
};

/* False, with a problem in refusal, if a body of that size is too large. */
bool upload_allows(uint64_t size, struct http_reply *refusal);

/* False, with a problem in refusal, past either limit. total counts the memory of all uploads. */
bool upload_append(struct upload *upload, const char *bytes, size_t size, atomic_size_t *total,
                   struct http_reply *refusal);
void upload_clear(struct upload *upload, atomic_size_t *total);

#endif
