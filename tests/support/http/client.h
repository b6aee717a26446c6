/* An HTTP client for a port on loopback. A client keeps its connection alive, and belongs to one
 * thread at a time. */
#ifndef TESTS_SUPPORT_HTTP_CLIENT_H
#define TESTS_SUPPORT_HTTP_CLIENT_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

struct client;

enum { CLIENT_MAX_HEADERS = 6 };

struct client_request {
    const char *method; /* GET if NULL, or POST if there is a body */
    const char *path;   /* with its query; sent exactly as it is */
    const char *body;
    size_t body_size;                        /* if 0, the body ends at its NUL */
    const char *token;                       /* sent as a bearer token */
    const char *headers[CLIENT_MAX_HEADERS]; /* each "Name: value" */
};

struct client_reply {
    int status; /* 0 if no whole reply came; the body then says why */
    char *body; /* followed by a NUL; never NULL */
    size_t body_size;
    json_t *json;    /* NULL unless the body is JSON */
    json_t *headers; /* under their names in lower case */
};

struct client *client_new(int port);
void client_free(struct client *client); /* takes NULL */

/* The client owns the reply, until its next request. To keep the JSON, take a reference to it. */
const struct client_reply *client_send(struct client *client, struct client_request request);
const struct client_reply *client_get(struct client *client, const char *path);

const char *client_header(const struct client_reply *reply, const char *name); /* NULL if absent */
const char *client_text(const struct client_reply *reply, const char *member); /* "" if absent */

/* Reads server-sent events, on a connection of its own. */
struct event_reader;

/* Returns once the headers have come; or, if they are not those of a 200, the whole reply. */
struct event_reader *event_reader_open(int port, struct client_request request);
const struct client_reply *event_reader_reply(const struct event_reader *reader);

/* The next event's data, which lasts until the next call. NULL if the stream has ended, or if none
 * came in time. */
const char *event_reader_next(struct event_reader *reader, int timeout_ms);
int event_reader_heartbeats(const struct event_reader *reader); /* the comments passed so far */
bool event_reader_has_ended(const struct event_reader *reader);
void event_reader_close(struct event_reader *reader);

#endif
