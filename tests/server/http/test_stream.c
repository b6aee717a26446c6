#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/http/client.h"
#include "tests/support/http/raw_socket.h"
#include "tests/support/http/toy_server.h"
#include "tests/support/test.h"

enum { TIMEOUT_MS = 30000, LONG_LINE = 50000 };

static struct event_reader *listen_to(int port)
{
    return event_reader_open(port, (struct client_request){.path = "/stream"});
}

static int open_raw(int port, const char *request)
{
    int socket = raw_connect(port);
    raw_send(socket, request);
    ck_assert_int_eq(raw_status(raw_read_until(socket, "\r\n\r\n")), 200);
    return socket;
}

static const char *long_line(int number)
{
    static char line[LONG_LINE + 1];
    snprintf(line, sizeof line, "%*d", LONG_LINE, number);
    return line;
}

TEST(events_arrive_whole_and_the_last_outlives_the_closing)
{
    struct event_reader *reader = listen_to(toy_start((struct http_options){0}));
    const struct client_reply *reply = event_reader_reply(reader);
    ck_assert_pstr_eq(client_header(reply, "Content-Type"), "text/event-stream");
    ck_assert_pstr_eq(client_header(reply, "X-Accel-Buffering"), "no");
    ck_assert_pstr_eq(client_header(reply, "Access-Control-Allow-Origin"), "*");

    struct http_stream *stream = toy_take_stream();
    http_stream_send(stream, "a\r\n\ndata: forged");
    ck_assert_pstr_eq(event_reader_next(reader, TIMEOUT_MS), "a   data: forged");
    http_stream_send(stream, long_line(1));
    ck_assert(strcmp(event_reader_next(reader, TIMEOUT_MS), long_line(1)) == 0);
    ck_assert(!http_stream_is_gone(stream));
    http_stream_send(stream, "last");
    http_stream_close(stream);
    ck_assert_pstr_eq(event_reader_next(reader, TIMEOUT_MS), "last");
    ck_assert_ptr_null(event_reader_next(reader, TIMEOUT_MS));
    ck_assert(event_reader_has_ended(reader));
    event_reader_close(reader);
    toy_stop();
}
END_TEST

TEST(a_stream_may_be_opened_and_closed_on_another_thread)
{
    int socket = raw_connect(toy_start((struct http_options){0}));
    raw_send(socket, "GET /held HTTP/1.0\r\n\r\n");
    struct http_stream *stream = http_stream_open(toy_take_request());
    http_stream_send(stream, "only");
    http_stream_close(stream);
    ck_assert_pstr_eq(strstr(raw_read_all(socket), "\r\n\r\n"), "\r\n\r\ndata: only\n\n");
    close(socket);
    toy_stop();
}
END_TEST

static const char *const versions[] = {"GET /stream HTTP/1.1\r\nHost: a\r\n\r\n",
                                       "GET /stream HTTP/1.0\r\n\r\n"};

TEST_EACH(a_quiet_stream_has_heartbeats, LENGTH(versions))
{
    int socket = open_raw(toy_start((struct http_options){.heartbeat_ms = 10}), versions[_i]);
    for (int beat = 0; beat < 3; beat++)
        ck_assert_ptr_nonnull(strstr(raw_read_until(socket, "\n\n"), ":\n\n"));
    close(socket);
    toy_stop();
}
END_TEST

TEST_EACH(a_reader_who_leaves_is_noticed_without_a_heartbeat, LENGTH(versions))
{
    int socket = open_raw(toy_start((struct http_options){0}), versions[_i]);
    struct http_stream *stream = toy_take_stream();
    ck_assert_int_eq(http_stream_count(toy_transport()), 1);
    close(socket);
    ck_assert(toy_settles(http_connection_count, 0));
    ck_assert_int_eq(http_stream_count(toy_transport()), 0);
    ck_assert(http_stream_is_gone(stream));
    http_stream_send(stream, "to nobody");
    http_stream_close(stream);
    toy_stop();
}
END_TEST

TEST(head_ends_at_once_and_claims_no_length)
{
    int socket = raw_connect(toy_start((struct http_options){0}));
    raw_send(socket, "HEAD /stream HTTP/1.1\r\nHost: a\r\n\r\n");
    const char *head = raw_read_until(socket, "\r\n\r\n");
    ck_assert_int_eq(raw_status(head), 200);
    ck_assert_ptr_nonnull(strstr(head, "text/event-stream"));
    ck_assert_ptr_null(strstr(head, "Content-Length"));
    ck_assert(raw_is_closed(socket));
    struct http_stream *stream = toy_take_stream();
    ck_assert(toy_settles(http_connection_count, 0));
    ck_assert(http_stream_is_gone(stream));
    http_stream_close(stream);
    close(socket);
    toy_stop();
}
END_TEST

TEST(the_limit_holds_until_a_reader_leaves)
{
    int port = toy_start((struct http_options){.max_streams = 1});
    struct event_reader *first = listen_to(port), *second = listen_to(port);
    ck_assert_str_eq(client_text(event_reader_reply(second), "code"), "too_many_streams");
    event_reader_close(first);
    event_reader_close(second);
    ck_assert(toy_settles(http_stream_count, 0));
    close(open_raw(port, versions[0]));
    toy_stop();
}
END_TEST

TEST(a_slow_reader_skips_to_the_latest)
{
    enum { STATES = 200 };
    int port = toy_start((struct http_options){.threads = 1});
    struct event_reader *slow = listen_to(port);
    struct http_stream *to_slow = toy_take_stream();
    struct event_reader *quick = listen_to(port);
    struct http_stream *to_quick = toy_take_stream();
    for (int state = 1; state <= STATES; state++) {
        http_stream_send(to_slow, long_line(state));
        http_stream_send(to_quick, "state");
        ck_assert_pstr_eq(event_reader_next(quick, TIMEOUT_MS), "state");
    }
    http_stream_close(to_slow);
    http_stream_close(to_quick);

    long seen = 0, latest = 0;
    for (const char *data; (data = event_reader_next(slow, TIMEOUT_MS)); seen++) {
        ck_assert_uint_eq(strlen(data), LONG_LINE);
        ck_assert_int_gt(strtol(data, NULL, 10), latest);
        latest = strtol(data, NULL, 10);
    }
    ck_assert_int_eq(latest, STATES);
    ck_assert_int_lt(seen, STATES / 2);
    event_reader_close(slow);
    event_reader_close(quick);
    toy_stop();
}
END_TEST

TEST(a_reader_who_takes_nothing_is_dropped)
{
    int socket = open_raw(toy_start((struct http_options){.idle_timeout_ms = 200}), versions[0]);
    struct http_stream *stream = toy_take_stream();
    for (int state = 0; !http_stream_is_gone(stream); state++) {
        ck_assert_int_lt(state, TIMEOUT_MS / 10);
        http_stream_send(stream, long_line(state));
        usleep(10000);
    }
    http_stream_close(stream);
    close(socket);
    toy_stop();
}
END_TEST

TEST(a_stream_outlives_its_transport)
{
    struct event_reader *reader = listen_to(toy_start((struct http_options){0}));
    struct http_stream *stream = toy_take_stream();
    http_stream_send(stream, "last");
    toy_stop();
    ck_assert(http_stream_is_gone(stream));
    http_stream_send(stream, "too late");
    http_stream_close(stream);
    ck_assert_pstr_eq(event_reader_next(reader, TIMEOUT_MS), "last");
    ck_assert_ptr_null(event_reader_next(reader, TIMEOUT_MS));
    event_reader_close(reader);
}
END_TEST
