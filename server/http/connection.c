#include "server/http/connection.h"

#include <assert.h>
#include <stdlib.h>

#include "db/base/threads.h"
#include "server/http/problem.h"
#include "server/http/record.h"
#include "server/http/response.h"

/* A client that does not read would keep a large reply in memory until its idle timeout. So once
 * the unread ones reach MAX_REPLY_TOTAL, each further large reply must be read within a second. */
enum { SMALL_REPLY = 16 * 1024, MAX_REPLY_TOTAL = 64 * 1024 * 1024, HURRIED_REPLY_MS = 1000 };

/* NULL if memory ran out; the socket is then shut. */
static struct connection *open_connection(struct loop *loop, struct MHD_Connection *session)
{
    int socket = MHD_get_connection_info(session, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    connection->loop = loop;
    connection->session = session;
    connection->socket = socket;
    connection->peer = address_of_socket(
        MHD_get_connection_info(session, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    connection_enter(connection, PHASE_IDLE, steady_microseconds(),
                     loop->shared->options.request_deadline_ms);
    LIST_INSERT_HEAD(&loop->connections, connection, neighbors);
    loop->load++;
    return connection;
}

static void close_connection(struct connection *connection)
{
    assert(connection->phase != PHASE_HANDLED);
    assert(!connection->stream && !connection->upload.bytes && !connection->reply_charge);
    LIST_REMOVE(connection, neighbors);
    connection->loop->load--;
    free(connection);
}

void connection_notify(void *context, struct MHD_Connection *session, void **connection,
                       enum MHD_ConnectionNotificationCode code)
{
    if (code == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = open_connection(context, session);
    else if (*connection)
        close_connection(*connection);
}

void connection_enter(struct connection *connection, enum phase phase, int64_t now_us,
                      int allowed_ms)
{
    connection->phase = phase;
    connection->due_us = now_us + (int64_t)allowed_ms * 1000;
}

void connection_begin_reply(struct connection *connection, int64_t now_us)
{
    assert(loop_is_current(connection->loop) && !connection->reply_charge);
    struct loop_shared *shared = connection->loop->shared;
    size_t charge = connection->reply.body_size > SMALL_REPLY ? connection->reply.body_size : 0;
    bool is_hurried = charge && atomic_fetch_add(&shared->reply_total, charge) >= MAX_REPLY_TOTAL;
    connection->reply_charge = charge;
    connection_enter(connection, PHASE_SENDING, now_us,
                     is_hurried ? HURRIED_REPLY_MS : shared->options.idle_timeout_ms);
}

void connection_end_reply(struct connection *connection)
{
    if (connection->reply_charge)
        connection->loop->shared->reply_total -= connection->reply_charge;
    connection->reply_charge = 0;
}

void connection_cut(struct connection *connection)
{
    assert(loop_is_current(connection->loop) && connection->phase != PHASE_HANDLED);
    connection->phase = PHASE_CUT;
    shutdown(connection->socket, SHUT_RDWR);
}

void connection_cut_with_reply(struct connection *connection)
{
    response_write_last(connection->socket, &connection->reply);
    record_reply(connection, connection->reply.status, NULL, steady_microseconds());
    connection_cut(connection);
}

void connection_sweep(struct connection *connection, int64_t now_us)
{
    bool is_late = now_us >= connection->due_us;
    enum phase phase = connection->phase;
    if (is_late && (phase == PHASE_HEAD || phase == PHASE_BODY)) {
        problem_reply(&connection->reply, PROBLEM_REQUEST_TIMEOUT,
                      "the request took too long to arrive; the limit is %d ms",
                      connection->loop->shared->options.request_deadline_ms);
        connection_cut_with_reply(connection);
    } else if (is_late && phase == PHASE_REFUSED) {
        connection_cut_with_reply(connection);
    } else if ((is_late && phase == PHASE_SENDING) ||
               ((is_late || connection->loop->stopping) && phase == PHASE_IDLE)) {
        connection_cut(connection);
    }
}
