#include "tests/support/http/raw_socket.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TIMEOUT_MS = 30000, MAX_TEXT = 64 * 1024 };

static _Thread_local char received[MAX_TEXT + 1];

int raw_connect(int port)
{
    return raw_connect_from(1, port);
}

int raw_connect_from(int host, int port)
{
    struct sockaddr_in source = {.sin_family = AF_INET,
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK - 1 + host)};
    const int yes = 1;
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    setsockopt(connection, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &yes, sizeof yes);
    if (bind(connection, (struct sockaddr *)&source, sizeof source) == 0 &&
        connect(connection, (struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

bool raw_send_bytes(int socket, const void *bytes, size_t size)
{
    return send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool raw_send(int socket, const char *text)
{
    return raw_send_bytes(socket, text, strlen(text));
}

bool raw_is_readable(int socket, int timeout_ms)
{
    struct pollfd waiting = {.fd = socket, .events = POLLIN};
    return poll(&waiting, 1, timeout_ms) > 0;
}

/* Adds to the text, up to that size in all; false if nothing came. */
static bool read_more(int socket, size_t *size, size_t limit, int flags)
{
    ssize_t count = *size < limit && raw_is_readable(socket, TIMEOUT_MS)
                        ? recv(socket, received + *size, limit - *size, flags)
                        : 0;
    *size += count > 0 ? count : 0;
    received[*size] = '\0';
    return count > 0;
}

const char *raw_read_until(int socket, const char *mark)
{
    /* It looks ahead, so as to leave what follows the mark for the next read. */
    size_t size = 0, seen = 0;
    const char *found = NULL;
    while (!found && read_more(socket, &seen, MAX_TEXT, MSG_PEEK)) {
        found = strstr(received, mark);
        read_more(socket, &size, found ? found - received + strlen(mark) : seen, 0);
        seen = size;
    }
    return received;
}

static const char *read_up_to(int socket, size_t size, size_t limit)
{
    while (read_more(socket, &size, limit < MAX_TEXT ? limit : MAX_TEXT, 0))
        continue;
    return received;
}

const char *raw_read_reply(int socket)
{
    static const char field[] = "Content-Length:";
    size_t size = strlen(raw_read_until(socket, "\r\n\r\n"));
    const char *length = strstr(received, field);
    return read_up_to(socket, size,
                      size + (length ? strtoul(length + strlen(field), NULL, 10) : 0));
}

const char *raw_read_all(int socket)
{
    return read_up_to(socket, 0, MAX_TEXT);
}

int raw_status(const char *reply)
{
    static const char start[] = "HTTP/1.1 ";
    bool is_reply = strncmp(reply, start, strlen(start)) == 0;
    return is_reply ? (int)strtol(reply + strlen(start), NULL, 10) : 0;
}

bool raw_is_closed(int socket)
{
    char byte;
    return raw_is_readable(socket, TIMEOUT_MS) && recv(socket, &byte, 1, 0) <= 0;
}
