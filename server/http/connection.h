/* A connection, the request that is on it, and its deadline.
 *
 * libmicrohttpd's timeouts measure only silence, so a trickle of bytes beats them. Here each phase
 * has a fixed time, and the loop sweeps its connections for those that have used it up.
 */
#ifndef SERVER_HTTP_CONNECTION_H
#define SERVER_HTTP_CONNECTION_H

#include "server/http/head.h"
#include "server/http/loop.h"
#include "server/http/target.h"
#include "server/http/upload.h"

enum phase {
    PHASE_IDLE,      /* until a request line is whole */
    PHASE_HEAD,      /* its header fields are arriving */
    PHASE_BODY,      /* its body is */
    PHASE_REFUSED,   /* its body is thrown away, and the reply is ready */
    PHASE_HANDLED,   /* the handler holds it, for as long as it likes */
    PHASE_ANSWERED,  /* the reply is ready to be queued */
    PHASE_SENDING,   /* libmicrohttpd has the reply */
    PHASE_STREAMING, /* stream.c keeps the deadline */
    PHASE_CUT,       /* libmicrohttpd is about to see that the socket is shut */
};

/* All of it belongs to the loop's thread, but for the time that the handler holds the request: then
 * any one thread may read the request, and fill in the answer. */
struct connection {
    struct http_request request; /* first, so that a request leads to its connection */
    struct loop *loop;
    struct MHD_Connection *session;
    int socket;
    struct in6_addr peer;
    LIST_ENTRY(connection) neighbors;
    enum phase phase;
    int64_t due_us;

    const char *method; /* as it was sent */
    int64_t began_us;
    struct head head;
    struct upload upload;
    size_t bytes_discarded;
    struct letter answer_letter;
    struct http_stream *stream; /* if set, it is the answer */
    struct http_reply reply;
    size_t reply_charge; /* its part of the loops' reply_total */
    struct target target;
};

/* libmicrohttpd's MHD_NotifyConnectionCallback; its context is the loop. */
void connection_notify(void *context, struct MHD_Connection *session, void **connection,
                       enum MHD_ConnectionNotificationCode code);

void connection_enter(struct connection *connection, enum phase phase, int64_t now_us,
                      int allowed_ms);

/* Enters PHASE_SENDING. The reply counts towards the total of those unread until it is over. */
void connection_begin_reply(struct connection *connection, int64_t now_us);
void connection_end_reply(struct connection *connection);

void connection_sweep(struct connection *connection, int64_t now_us);

/* Ends the connection; the second, in the middle of a request, sends its reply first. */
void connection_cut(struct connection *connection);
void connection_cut_with_reply(struct connection *connection);

#endif
