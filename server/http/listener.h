/* The listening socket, and a thread that accepts its connections. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/socket.h>

#include "server/http/message.h"

struct listener;

/* Takes over the socket, or returns false with a problem in refusal. */
typedef bool listener_accept(void *context, int socket, const struct sockaddr_storage *peer,
                             socklen_t peer_size, struct http_reply *refusal);

#define LISTENER_ADDRESS_FORM "HOST:PORT or [IPv6]:PORT, with a port up to 65535"
bool listener_is_address(const char *address); /* in form; nothing is looked up */

/* address is as in http_options. NULL on failure, with the cause in error. */
struct listener *listener_open(const char *address, char *error, size_t error_size);
int listener_port(const struct listener *listener);
bool listener_start(struct listener *listener, listener_accept *on_accept, void *context);

/* Frees the port and the listener; on_accept is not called after this. Takes NULL. */
void listener_close(struct listener *listener);

#endif
