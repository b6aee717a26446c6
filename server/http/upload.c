/* Memory is taken for the bytes that have come, never for a length that was only announced. */
#include "server/http/upload.h"

#include <stdlib.h>
#include <string.h>

#include "server/http/problem.h"

/* So much of each body is outside the total, so that moves go on while large uploads use it up.
 * The limit on connections bounds this part. */
enum { FREE_ALLOWANCE = 2048 };

static size_t charge_for(size_t capacity)
{
    return capacity > FREE_ALLOWANCE ? capacity - FREE_ALLOWANCE : 0;
}

static bool grow(struct upload *upload, size_t needed, atomic_size_t *total)
{
    size_t capacity = needed > 2 * upload->capacity ? needed : 2 * upload->capacity;
    if (capacity > HTTP_MAX_BODY_SIZE)
        capacity = HTTP_MAX_BODY_SIZE;
    size_t charge = charge_for(capacity) - charge_for(upload->capacity);
    bool within = charge == 0 || atomic_fetch_add(total, charge) + charge <= UPLOAD_MAX_TOTAL;
    char *bytes = within ? realloc(upload->bytes, capacity + 1) : NULL;
    if (!bytes) {
        *total -= charge;
        return false;
    }
    upload->bytes = bytes;
    upload->capacity = capacity;
    return true;
}

bool upload_allows(uint64_t size, struct http_reply *refusal)
{
    if (size > HTTP_MAX_BODY_SIZE)
        problem_reply(refusal, PROBLEM_BODY_TOO_LARGE,
                      "the body is too large; the limit is %d bytes (%d KiB)", HTTP_MAX_BODY_SIZE,
                      HTTP_MAX_BODY_SIZE / 1024);
    return size <= HTTP_MAX_BODY_SIZE;
}

bool upload_append(struct upload *upload, const char *bytes, size_t size, atomic_size_t *total,
                   struct http_reply *refusal)
{
    size_t needed = upload->size + size;
    if (!upload_allows(needed, refusal))
        return false;
    if (needed > upload->capacity && !grow(upload, needed, total)) {
        problem_reply(refusal, PROBLEM_OVERLOADED,
                      "too many large bodies are arriving; the limit is %d MiB at a time",
                      UPLOAD_MAX_TOTAL / 1024 / 1024);
        return false;
    }
    memcpy(upload->bytes + upload->size, bytes, size);
    upload->bytes[needed] = '\0';
    upload->size = needed;
    return true;
}

void upload_clear(struct upload *upload, atomic_size_t *total)
{
    size_t charge = charge_for(upload->capacity);
    if (charge > 0)
        *total -= charge;
    free(upload->bytes);
    *upload = (struct upload){0};
}
