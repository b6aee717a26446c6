/* At each limit of the transport, whoever holds the most gives way. And clients that have gone. */
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/http/upload.h"
#include "tests/support/http/raw_socket.h"
#include "tests/support/http/toy_server.h"
#include "tests/support/service/requests.h"
#include "tests/support/test.h"

#define GET(path) "GET " path " HTTP/1.1\r\nHost: a\r\n\r\n"

enum { LIGHT = 1, HEAVY = 2, PROXY = 3 };

static int port;

static void start_with(struct http_options options)
{
    options.trusted_proxies = "127.0.0.3";
    port = toy_start(options);
}

static int status_of(int socket, const char *request)
{
    raw_send(socket, request);
    return raw_status(raw_read_reply(socket));
}

/* A connection that has been served once, and is idle. */
static int served(int host, const char *request)
{
    int socket = raw_connect_from(host, port);
    ck_assert_int_eq(status_of(socket, request), 200);
    return socket;
}

static void expect_refused(int host)
{
    ck_assert_int_eq(status_of(raw_connect_from(host, port), GET("/echo")), 503);
}

TEST(connections_pass_to_a_newcomer_until_it_holds_as_many_and_idle_ones_go_first)
{
    start_with((struct http_options){.max_connections = 4, .threads = 1});
    int busy = raw_connect_from(HEAVY, port), idle[3];
    raw_send(busy, GET("/held"));
    struct http_request *request = toy_take_request();
    for (int i = 0; i < LENGTH(idle); i++)
        idle[i] = served(HEAVY, GET("/echo"));
    expect_refused(HEAVY);
    for (int i = 0; i < 2; i++) {
        served(LIGHT, GET("/echo"));
        ck_assert(raw_is_closed(idle[i]));
    }
    expect_refused(LIGHT);
    ck_assert_int_eq(status_of(idle[2], GET("/echo")), 200);
    toy_echo(request);
    ck_assert_int_eq(raw_status(raw_read_reply(busy)), 200);
    toy_stop();
}
END_TEST

TEST(a_busy_connection_gives_way_if_there_is_no_other)
{
    start_with((struct http_options){.max_connections = 2});
    int sockets[2];
    struct http_request *requests[2];
    for (int i = 0; i < 2; i++) {
        raw_send(sockets[i] = raw_connect_from(HEAVY, port), GET("/held"));
        requests[i] = toy_take_request();
    }
    served(LIGHT, GET("/echo"));
    ck_assert(raw_is_closed(sockets[0]));
    EVENTUALLY(http_client_has_gone(requests[0]));
    ck_assert(!http_client_has_gone(requests[1]));
    toy_echo(requests[0]);
    toy_echo(requests[1]);
    ck_assert(toy_settles(http_connection_count, 2));
    toy_stop();
}
END_TEST

static const char *forwarded_for(int client)
{
    return textf("GET /echo HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.%d\r\n\r\n", client);
}

TEST(a_trusted_proxy_is_not_one_client)
{
    start_with((struct http_options){.max_connections = 5, .threads = 1});
    int proxied[3];
    for (int i = 0; i < LENGTH(proxied); i++)
        proxied[i] = served(PROXY, forwarded_for(i));
    int direct = served(HEAVY, GET("/echo"));
    served(HEAVY, GET("/echo"));
    served(PROXY, forwarded_for(0));
    ck_assert(raw_is_closed(direct));

    /* The first client behind the proxy has come to hold the most. */
    served(LIGHT, GET("/echo"));
    ck_assert(raw_is_closed(proxied[0]));
    for (int i = 1; i < LENGTH(proxied); i++)
        ck_assert_int_eq(status_of(proxied[i], forwarded_for(i)), 200);
    toy_stop();
}
END_TEST

static int open_stream(int host, int status)
{
    int socket = raw_connect_from(host, port);
    raw_send(socket, GET("/stream"));
    ck_assert_int_eq(raw_status(raw_read_until(socket, "\r\n\r\n")), status);
    return socket;
}

TEST(one_address_cannot_hold_every_stream)
{
    start_with((struct http_options){.max_streams = 2});
    int oldest = open_stream(HEAVY, 200), newest = open_stream(HEAVY, 200);
    open_stream(HEAVY, 429);
    open_stream(LIGHT, 200);
    ck_assert(raw_is_closed(oldest));
    ck_assert(toy_settles(http_stream_count, 2));
    open_stream(LIGHT, 429);
    ck_assert(!raw_is_readable(newest, 0));
    toy_stop();
}
END_TEST

/* Announces the largest body, and sends all of it but for the missing bytes. */
static int upload(int host, const char *path, int missing)
{
    static char body[HTTP_MAX_BODY_SIZE];
    int socket = raw_connect_from(host, port);
    dprintf(socket, "POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %zu\r\n\r\n", path,
            sizeof body);
    raw_send_bytes(socket, body, sizeof body - missing);
    return socket;
}

enum { UPLOADS_THAT_FIT = UPLOAD_MAX_TOTAL / HTTP_MAX_BODY_SIZE + 1 };

TEST(a_stalled_upload_gives_way_to_another_address_and_is_told_why)
{
    start_with((struct http_options){0});
    struct pollfd stalled[UPLOADS_THAT_FIT];
    for (int i = 0; i < LENGTH(stalled); i++)
        stalled[i] = (struct pollfd){.fd = upload(HEAVY, "/empty", 1), .events = POLLIN};

    /* The first few may find room that the server has not yet given to the stalled ones. */
    struct http_request *admitted[UPLOADS_THAT_FIT / 2];
    for (int i = 0; i < LENGTH(admitted); i++) {
        upload(LIGHT, "/held", 0);
        admitted[i] = toy_take_request();
    }
    EVENTUALLY(poll(stalled, LENGTH(stalled), 0) > 0);
    for (int i = 0; i < LENGTH(stalled); i++)
        if (stalled[i].revents)
            ck_assert_ptr_nonnull(strstr(raw_read_all(stalled[i].fd), "the limit is 32 MiB"));
    for (int i = 0; i < LENGTH(admitted); i++)
        http_send(admitted[i], &(struct http_reply){.status = 204});
    for (int i = 0; i < LENGTH(stalled); i++)
        close(stalled[i].fd);
    toy_stop();
}
END_TEST

TEST(bodies_that_handlers_hold_leave_room_for_another_address)
{
    start_with((struct http_options){0});
    struct http_request *held[UPLOADS_THAT_FIT];
    for (int i = 0; i < LENGTH(held); i++) {
        upload(HEAVY, "/held", 0);
        held[i] = toy_take_request();
    }
    ck_assert_int_eq(raw_status(raw_read_reply(upload(HEAVY, "/empty", 0))), 503);
    ck_assert_int_eq(raw_status(raw_read_reply(upload(LIGHT, "/empty", 0))), 204);
    for (int i = 0; i < LENGTH(held); i++)
        http_send(held[i], &(struct http_reply){.status = 204});
    toy_stop();
}
END_TEST

static const char *const versions[] = {GET("/held"), "GET /held HTTP/1.0\r\n\r\n"};

TEST_EACH(a_client_that_closes_has_gone, LENGTH(versions))
{
    start_with((struct http_options){0});
    int socket = raw_connect(port);
    raw_send(socket, versions[_i]);
    struct http_request *request = toy_take_request();
    ck_assert(!http_client_has_gone(request));
    ck_assert(!raw_is_readable(socket, 0));
    close(socket);
    EVENTUALLY(http_client_has_gone(request));
    toy_echo(request);
    ck_assert(toy_settles(http_connection_count, 0));
    toy_stop();
}
END_TEST

TEST(a_client_that_closes_only_its_sending_half_has_not)
{
    start_with((struct http_options){0});
    int socket = raw_connect(port);
    raw_send(socket, GET("/held"));
    struct http_request *request = toy_take_request();
    shutdown(socket, SHUT_WR);
    EVENTUALLY(http_client_has_gone(request) || raw_is_readable(socket, 0));
    ck_assert(!http_client_has_gone(request));
    toy_echo(request);
    ck_assert_int_eq(raw_status(raw_read_reply(socket)), 100);
    ck_assert_int_eq(raw_status(raw_read_reply(socket)), 200);
    toy_stop();
}
END_TEST
