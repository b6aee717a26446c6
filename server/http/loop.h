/* A thread that serves many connections, through a libmicrohttpd daemon of its own.
 *
 * The daemon has no thread and no listening socket. Only the loop's thread ever changes it or its
 * connections; the others post callbacks. So suspending, resuming and stopping cannot race.
 */
#ifndef SERVER_HTTP_LOOP_H
#define SERVER_HTTP_LOOP_H

#include <microhttpd.h>
#include <sys/queue.h>

#include "server/http/address.h"
#include "server/http/mailbox.h"
#include "server/http/resources.h"
#include "server/http/transport.h"

/* What the loops of a transport have in common. */
struct loop_shared {
    struct http_options options;
    struct proxies proxies;
    struct resources resources;
    atomic_int stream_count;
};

struct loop {
    struct loop_shared *shared;
    struct mailbox mailbox;
    atomic_int load; /* its connections, and the sockets still in its mailbox */
    pthread_t thread;
    struct callback on_stop;

    /* The rest is for the loop's own thread. */
    struct MHD_Daemon *daemon;
    int events; /* an epoll set: the daemon's own, the mailbox's wakeup, and the streams' sockets */
    LIST_HEAD(, connection) connections;
    int unanswered; /* requests that the handler holds */
    bool stopping;
    int64_t next_sweep_us;
};

struct loop *loop_start(struct loop_shared *shared); /* NULL on failure */

bool loop_is_current(const struct loop *loop); /* whether this is its thread */

/* Takes over the socket. From any thread. */
void loop_adopt(struct loop *loop, int socket, const struct sockaddr_storage *peer,
                socklen_t peer_size);

/* Stopping is in steps, so that all loops drain at once. */
void loop_ask_to_stop(struct loop *loop);
void loop_join(struct loop *loop);
void loop_free(struct loop *loop);

#endif
