#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "db/base/threads.h"
#include "server/http/response.h"

enum { BACKLOG = 4096, MAX_LINGERING = 32, LINGER_MS = 1000, SHORTAGE_PAUSE_MS = 20 };

struct listener {
    int socket, port;
    listener_accept *on_accept;
    void *context;
    pthread_t thread;
    bool is_started;
    atomic_bool is_closing;

    /* Closing a socket with a request unread resets it, and the client may lose the refusal. So the
     * last few that were refused stay open for a moment. */
    int lingering[MAX_LINGERING];
    int lingering_count;
};

/* Splits HOST:PORT or [IPv6]:PORT, and returns the port; NULL if it is neither. */
static const char *split_address(const char *address, char host[NI_MAXHOST])
{
    const char *colon = strrchr(address, ':');
    if (!colon || colon - address >= NI_MAXHOST)
        return NULL;
    const char *port = colon + 1;
    if (!*port || port[strspn(port, "0123456789")] || strtoul(port, NULL, 10) > UINT16_MAX)
        return NULL;
    bool bracketed = address[0] == '[' && colon[-1] == ']';
    int size = (int)(colon - address) - 2 * bracketed;
    snprintf(host, NI_MAXHOST, "%.*s", size, address + bracketed);
    return size > 0 && (bracketed || !strchr(host, ':')) ? port : NULL;
}

bool listener_is_address(const char *address)
{
    char host[NI_MAXHOST];
    return split_address(address, host);
}

/* SO_REUSEADDR lets a restart take the port from connections that are still closing. Unlike
 * SO_REUSEPORT, it lets no second daemon listen there. -1 on failure, with errno set. */
static int listen_on(const struct addrinfo *place)
{
    const int yes = 1, no = 0;
    int listening = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listening < 0)
        return -1;
    setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (place->ai_family == AF_INET6)
        setsockopt(listening, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    if (bind(listening, place->ai_addr, place->ai_addrlen) == 0 && listen(listening, BACKLOG) == 0)
        return listening;
    int cause = errno;
    close(listening);
    errno = cause;
    return -1;
}

static const char *plain_cause(int cause)
{
    switch (cause) {
    case EADDRINUSE:
        return "address already in use";
    case EADDRNOTAVAIL:
        return "this machine does not have that address";
    case EACCES:
        return "permission denied (a port below 1024 needs privileges)";
    default:
        return strerror(cause);
    }
}

/* NULL on success, else the cause. */
static const char *bind_address(struct listener *listener, const char *address)
{
    char host[NI_MAXHOST];
    const char *port = split_address(address, host);
    if (!port)
        return "the form is " LISTENER_ADDRESS_FORM;
    struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM}, *places;
    int failure = getaddrinfo(host, port, &hints, &places);
    if (failure)
        return gai_strerror(failure);
    /* If one address of a name is in use, the others are not tried: two daemons would then answer
     * to the same name. */
    int cause = 0;
    for (const struct addrinfo *place = places;
         place && listener->socket < 0 && cause != EADDRINUSE; place = place->ai_next) {
        listener->socket = listen_on(place);
        cause = errno;
    }
    freeaddrinfo(places);
    return listener->socket < 0 ? plain_cause(cause) : NULL;
}

static int bound_port(int socket)
{
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } bound = {0};
    socklen_t size = sizeof bound;
    getsockname(socket, &bound.any, &size);
    return ntohs(bound.any.sa_family == AF_INET6 ? bound.ipv6.sin6_port : bound.ipv4.sin_port);
}

struct listener *listener_open(const char *address, char *error, size_t error_size)
{
    struct listener *listener = malloc(sizeof *listener);
    if (listener)
        *listener = (struct listener){.socket = -1};
    const char *cause = listener ? bind_address(listener, address) : "out of memory";
    if (!listener || cause) {
        snprintf(error, error_size, "cannot listen on %s: %s", address, cause);
        free(listener);
        return NULL;
    }
    listener->port = bound_port(listener->socket);
    return listener;
}

int listener_port(const struct listener *listener)
{
    return listener->port;
}

static void stop_lingering(struct listener *listener, int kept)
{
    int closed = listener->lingering_count - kept;
    for (int i = 0; i < closed; i++)
        close(listener->lingering[i]);
    memmove(listener->lingering, listener->lingering + closed, kept * sizeof(int));
    listener->lingering_count = kept;
}

static void refuse(struct listener *listener, int socket, const struct http_reply *refusal)
{
    response_write_last(socket, refusal, false);
    shutdown(socket, SHUT_WR);
    if (listener->lingering_count == MAX_LINGERING)
        stop_lingering(listener, MAX_LINGERING - 1);
    listener->lingering[listener->lingering_count++] = socket;
}

static void accept_one(struct listener *listener)
{
    struct sockaddr_storage peer;
    socklen_t peer_size = sizeof peer;
    int socket = accept(listener->socket, (struct sockaddr *)&peer, &peer_size);
    if (socket < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
            poll(NULL, 0, SHORTAGE_PAUSE_MS);
        return;
    }
    struct http_reply refusal = {0};
    if (!listener->on_accept(listener->context, socket, &peer, peer_size, &refusal))
        refuse(listener, socket, &refusal);
    http_reply_clear(&refusal);
}

static void *accept_all(void *context)
{
    struct listener *listener = context;
    thread_introduce("http-listener", false);
    while (!listener->is_closing) {
        struct pollfd waiting = {.fd = listener->socket, .events = POLLIN};
        if (poll(&waiting, 1, listener->lingering_count > 0 ? LINGER_MS : -1) > 0)
            accept_one(listener);
        else
            stop_lingering(listener, 0);
    }
    stop_lingering(listener, 0);
    return NULL;
}

bool listener_start(struct listener *listener, listener_accept *on_accept, void *context)
{
    listener->on_accept = on_accept;
    listener->context = context;
    listener->is_started = thread_start(&listener->thread, accept_all, listener);
    return listener->is_started;
}

void listener_close(struct listener *listener)
{
    if (!listener)
        return;
    listener->is_closing = true;
    shutdown(listener->socket, SHUT_RDWR); /* wakes the thread */
    if (listener->is_started)
        pthread_join(listener->thread, NULL);
    close(listener->socket);
    free(listener);
}
