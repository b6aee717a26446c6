/* A bare connection to a port on loopback, for what no proper client would send. */
#ifndef TESTS_SUPPORT_HTTP_RAW_SOCKET_H
#define TESTS_SUPPORT_HTTP_RAW_SOCKET_H

#include <stdbool.h>
#include <stddef.h>

/* A socket, which the caller closes; -1 if the connection was refused. */
int raw_connect(int port);

/* The same from 127.0.0.host, so that the server sees another client. */
int raw_connect_from(int host, int port);

/* False if the server no longer takes them. */
bool raw_send_bytes(int socket, const void *bytes, size_t size);
bool raw_send(int socket, const char *text);

/* Each returns text that lasts until this thread's next read, and gives up after a long silence.
 * The first reads up to and including the mark; the second one reply, by its Content-Length; the
 * third all until the server closes. */
const char *raw_read_until(int socket, const char *mark);
const char *raw_read_reply(int socket);
const char *raw_read_all(int socket);

int raw_status(const char *reply); /* 0 if it is not a reply */

/* Whether something can be read within that time; the end of the connection counts. */
bool raw_is_readable(int socket, int timeout_ms);

/* Whether the server closes the connection, with nothing more to say. */
bool raw_is_closed(int socket);

#endif
