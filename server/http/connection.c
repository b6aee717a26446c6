#include "server/http/connection.h"

#include <stdlib.h>

#include "db/threads.h"
#include "server/http/problem.h"
#include "server/http/record.h"
#include "server/http/response.h"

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

void connection_cut(struct connection *connection)
{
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
