/* Tells the metrics and the access log of a reply. */
#ifndef SERVER_HTTP_RECORD_H
#define SERVER_HTTP_RECORD_H

#include "server/http/connection.h"

enum { REQUEST_ID_SIZE = 65 };

/* The client's X-Request-Id if it is sane, else a random one; NULL while there is no access log. */
const char *record_request_id(const struct connection *connection, char id[REQUEST_ID_SIZE]);

/* request_id may be NULL. */
void record_reply(const struct connection *connection, int status, const char *request_id,
                  int64_t now_us);

#endif
