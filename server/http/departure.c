/* Finds out whether the client of a request that is being handled has gone.
 *
 * A client that has gone, and one that has only closed its sending half, both send a FIN. To tell
 * them apart we write an interim reply, which every HTTP/1.1 client must skip (RFC 9110, 15.2). A
 * closed socket answers it with a reset. HTTP/1.0 has no interim replies, so there a FIN is enough.
 */
#include <assert.h>
#include <netinet/tcp.h>
#include <string.h>

#include "server/http/connection.h"

static int tcp_state(int socket)
{
    struct tcp_info info;
    socklen_t size = sizeof info;
    return getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 ? info.tcpi_state
                                                                        : TCP_CLOSE;
}

/* False if nothing could be written yet. After a part of it, no reply could be understood. */
static bool send_probe(int socket)
{
    static const char probe[] = "HTTP/1.1 100 Continue\r\n\r\n";
    ssize_t sent = send(socket, probe, strlen(probe), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0 && (size_t)sent < strlen(probe))
        shutdown(socket, SHUT_RDWR);
    return sent > 0;
}

bool http_client_has_gone(struct http_request *request)
{
    struct connection *connection = (struct connection *)request;
    assert(connection->phase == PHASE_HANDLED); /* so libmicrohttpd leaves the socket alone */
    int state = tcp_state(connection->socket);
    if (state != TCP_CLOSE_WAIT || connection->head.is_http_1_0)
        return state != TCP_ESTABLISHED;
    if (!connection->was_probed)
        connection->was_probed = send_probe(connection->socket);
    return tcp_state(connection->socket) != TCP_CLOSE_WAIT;
}
