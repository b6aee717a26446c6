/* Check's assertions are slow and are not for threads, so a client that runs out of memory aborts.
 */
#include "tests/support/http/client.h"

#include <ctype.h>
#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "db/base/threads.h"

enum { TIMEOUT_MS = 60000, MAX_LINE = 1024, OK = 200 };

struct client {
    int port;
    CURL *curl;
    struct curl_slist *headers;
    struct client_reply reply;
    bool has_headers;
};

struct event_reader {
    struct client *client;
    CURLM *transfers;
    size_t bytes_read;
    char *data;
    int heartbeats;
    bool has_ended;
};

/* Before any thread can race to it. */
__attribute__((constructor)) static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_NOTHING);
    json_object_seed(0);
}

static void *must(void *allocated)
{
    if (!allocated)
        abort();
    return allocated;
}

static void clear_reply(struct client_reply *reply)
{
    free(reply->body);
    json_decref(reply->json);
    json_decref(reply->headers);
    *reply = (struct client_reply){0};
}

struct client *client_new(int port)
{
    struct client *client = must(calloc(1, sizeof *client));
    client->port = port;
    client->curl = must(curl_easy_init());
    return client;
}

void client_free(struct client *client)
{
    if (!client)
        return;
    curl_easy_cleanup(client->curl);
    curl_slist_free_all(client->headers);
    clear_reply(&client->reply);
    free(client);
}

static size_t take_body(const char *bytes, size_t one, size_t size, void *context)
{
    (void)one;
    struct client_reply *reply = context;
    reply->body = must(realloc(reply->body, reply->body_size + size + 1));
    memcpy(reply->body + reply->body_size, bytes, size);
    reply->body_size += size;
    reply->body[reply->body_size] = '\0';
    return size;
}

static char *lower_case(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return text;
}

static size_t take_header(const char *bytes, size_t one, size_t size, void *context)
{
    (void)one;
    struct client *client = context;
    char line[MAX_LINE];
    snprintf(line, sizeof line, "%.*s", (int)size, bytes);
    line[strcspn(line, "\r\n")] = '\0';
    char *colon = strchr(line, ':');
    if (colon) {
        *colon++ = '\0';
        json_object_set_new(client->reply.headers, lower_case(line),
                            json_string(colon + strspn(colon, " ")));
    } else if (!*line) {
        long status;
        curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, &status);
        client->reply.status = (int)status;
        client->has_headers = status >= OK;
    }
    return size;
}

static void set_headers(struct client *client, const struct client_request *request)
{
    curl_slist_free_all(client->headers);
    client->headers = NULL;
    for (int i = 0; i < CLIENT_MAX_HEADERS; i++)
        if (request->headers[i])
            client->headers = must(curl_slist_append(client->headers, request->headers[i]));
    if (request->token) {
        char line[MAX_LINE];
        snprintf(line, sizeof line, "Authorization: Bearer %s", request->token);
        client->headers = must(curl_slist_append(client->headers, line));
    }
    curl_easy_setopt(client->curl, CURLOPT_HTTPHEADER, client->headers);
}

static void prepare(struct client *client, const struct client_request *request)
{
    CURL *curl = client->curl;
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, "http://127.0.0.1/");
    curl_easy_setopt(curl, CURLOPT_PORT, (long)client->port);
    curl_easy_setopt(curl, CURLOPT_REQUEST_TARGET, request->path);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &client->reply);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, client);
    if (request->body) {
        size_t size = request->body_size ? request->body_size : strlen(request->body);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)size);
        curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, request->body);
    }
    if (request->method && strcmp(request->method, "HEAD") == 0)
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request->method);
    set_headers(client, request);

    /* Only now, since the request may point into the reply before it. */
    clear_reply(&client->reply);
    client->reply.body = must(calloc(1, 1));
    client->reply.headers = must(json_object());
}

static void parse_body(struct client_reply *reply)
{
    reply->json = json_loadb(reply->body, reply->body_size, JSON_REJECT_DUPLICATES, NULL);
}

const struct client_reply *client_send(struct client *client, struct client_request request)
{
    prepare(client, &request);
    curl_easy_setopt(client->curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    CURLcode result = curl_easy_perform(client->curl);
    if (result == CURLE_OK) {
        parse_body(&client->reply);
    } else {
        const char *cause = curl_easy_strerror(result);
        client->reply.status = 0;
        client->reply.body_size = 0;
        take_body(cause, 1, strlen(cause), &client->reply);
    }
    return &client->reply;
}

const struct client_reply *client_get(struct client *client, const char *path)
{
    return client_send(client, (struct client_request){.path = path});
}

const char *client_header(const struct client_reply *reply, const char *name)
{
    char key[MAX_LINE];
    snprintf(key, sizeof key, "%s", name);
    return json_string_value(json_object_get(reply->headers, lower_case(key)));
}

const char *client_text(const struct client_reply *reply, const char *member)
{
    const char *text = json_string_value(json_object_get(reply->json, member));
    return text ? text : "";
}

/* Waits for more of the reply; false if there will be none, or the time is up. */
static bool receive(struct event_reader *reader, int64_t deadline_us)
{
    int64_t left_us = deadline_us - steady_microseconds();
    if (reader->has_ended || left_us < 0)
        return false;
    int running;
    curl_multi_poll(reader->transfers, NULL, 0, (int)(left_us / 1000) + 1, NULL);
    curl_multi_perform(reader->transfers, &running);
    reader->has_ended = running == 0;
    return true;
}

struct event_reader *event_reader_open(int port, struct client_request request)
{
    struct event_reader *reader = must(calloc(1, sizeof *reader));
    struct client *client = reader->client = client_new(port);
    reader->transfers = must(curl_multi_init());
    prepare(client, &request);
    curl_multi_add_handle(reader->transfers, client->curl);
    int64_t deadline_us = steady_microseconds() + TIMEOUT_MS * INT64_C(1000);
    while (!(client->has_headers && client->reply.status == OK) && receive(reader, deadline_us))
        continue;
    parse_body(&client->reply);
    return reader;
}

const struct client_reply *event_reader_reply(const struct event_reader *reader)
{
    return &reader->client->reply;
}

/* Passes over the whole lines that have come, up to the first with data. */
static bool read_data(struct event_reader *reader)
{
    static const char field[] = "data: ";
    const char *line = reader->client->reply.body + reader->bytes_read;
    for (const char *end; (end = strchr(line, '\n')); line = end + 1) {
        reader->bytes_read += end + 1 - line;
        reader->heartbeats += line[0] == ':';
        if (strncmp(line, field, strlen(field)) == 0) {
            free(reader->data);
            reader->data = must(strndup(line + strlen(field), end - line - strlen(field)));
            return true;
        }
    }
    return false;
}

const char *event_reader_next(struct event_reader *reader, int timeout_ms)
{
    int64_t deadline_us = steady_microseconds() + timeout_ms * INT64_C(1000);
    while (!read_data(reader))
        if (!receive(reader, deadline_us))
            return NULL;
    return reader->data;
}

int event_reader_heartbeats(const struct event_reader *reader)
{
    return reader->heartbeats;
}

bool event_reader_has_ended(const struct event_reader *reader)
{
    return reader->has_ended;
}

void event_reader_close(struct event_reader *reader)
{
    curl_multi_remove_handle(reader->transfers, reader->client->curl);
    curl_multi_cleanup(reader->transfers);
    client_free(reader->client);
    free(reader->data);
    free(reader);
}
