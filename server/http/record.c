#include "server/http/record.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "server/http/json_text.h"
#include "server/observe/log.h"
#include "server/observe/metrics.h"

#define ID_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.:=+/"

enum { RANDOM_ID_BYTES = 12, MAX_LOGGED_TEXT = 256, MAX_LOGGED_SEGMENT = 23 };

const char *record_request_id(const struct connection *connection, char id[REQUEST_ID_SIZE])
{
    if (!connection->loop->shared->options.access_log)
        return NULL;
    const char *given = http_header(&connection->request, "X-Request-Id");
    size_t size = given ? strspn(given, ID_CHARACTERS) : 0;
    if (size > 0 && size < REQUEST_ID_SIZE && given[size] == '\0')
        return memcpy(id, given, size + 1);
    unsigned char random[RANDOM_ID_BYTES];
    randombytes_buf(random, sizeof random);
    return sodium_bin2hex(id, REQUEST_ID_SIZE, random, sizeof random);
}

static json_t *excerpt(const char *bytes)
{
    char start[MAX_LOGGED_TEXT + 1] = "";
    return repaired_string(strncat(start, bytes, MAX_LOGGED_TEXT));
}

/* A client may put a token where its ID belongs. Tokens are longer than any ID or file name, so
 * each segment that long is shown as a star. */
static json_t *path_without_secrets(const char *path)
{
    char shown[MAX_LOGGED_TEXT + 1] = "";
    for (size_t used = 0; *path && used < MAX_LOGGED_TEXT; used = strlen(shown)) {
        size_t length = *path == '/' ? 1 : strcspn(path, "/");
        snprintf(shown + used, sizeof shown - used, "%.*s", (int)length,
                 length > MAX_LOGGED_SEGMENT ? "*" : path);
        path += length;
    }
    return repaired_string(shown);
}

/* The query and the headers are left out, since a client may put a secret in either. */
static void log_access(const struct connection *connection, int status, const char *request_id,
                       int64_t microseconds)
{
    char client[INET6_ADDRSTRLEN];
    address_to_text(&connection->head.client, client);
    log_event(LOG_INFO, "request",
              json_pack("{s:s*, s:s, s:o, s:o, s:i, s:I}", "request_id", request_id, "client",
                        client, "method", excerpt(connection->method), "path",
                        path_without_secrets(connection->target.path), "status", status,
                        "duration_us", (json_int_t)microseconds));
}

void record_reply(const struct connection *connection, int status, const char *request_id,
                  int64_t now_us)
{
    const struct http_options *options = &connection->loop->shared->options;
    int64_t microseconds = now_us - connection->began_us;
    if (options->metrics)
        metrics_count_reply(options->metrics, connection->request.route, status, microseconds);
    if (options->access_log)
        log_access(connection, status, request_id, microseconds);
}
