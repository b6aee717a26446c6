/* Check's assertions write to a file even when they hold, so these abort only when they do not. */
#include "tests/support/service/requests.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/service/daemon.h"
#include "tests/support/test.h"

enum { MAX_AT_ONCE = 64, POLL_US = 5000, MAX_POLLS = 6000 };

const struct caller NOBODY = {0}, ADMIN = {.token = DAEMON_ADMIN_TOKEN};

/* All that was ever returned, where a leak checker can see it. */
static struct block {
    struct block *next;
    max_align_t contents[];
} *volatile blocks;

static struct client *client;
static int client_port;

static void *lasting(size_t size)
{
    struct block *block = calloc(1, sizeof *block + size);
    if (!block)
        abort();
    block->next = blocks;
    blocks = block;
    return block->contents;
}

const char *textf(const char *format, ...)
{
    va_list measuring, writing;
    va_start(measuring, format);
    va_copy(writing, measuring);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measuring) + 1;
    char *text = lasting(size);
    vsnprintf(text, size, format, writing);
    va_end(writing);
    va_end(measuring);
    return text;
}

json_t *kept(json_t *json)
{
    return *(json_t **)lasting(sizeof(void *)) = json;
}

const char *dumped(const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    const char *copy = textf("%s", text ? text : "nothing");
    free(text);
    return copy;
}

static const char *double_quoted(const char *text)
{
    char *copy = (char *)textf("%s", text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

void requests_send_to(int port)
{
    client_free(client);
    client = client_new(port);
    client_port = port;
}

int requests_port(void)
{
    return client_port;
}

static const struct client_reply *kept_reply(const struct client_reply *reply)
{
    struct client_reply *copy = lasting(sizeof *copy);
    *copy = *reply;
    copy->body = memcpy(lasting(reply->body_size + 1), reply->body, reply->body_size);
    json_incref(copy->json);
    json_incref(copy->headers);
    return copy;
}

const struct client_reply *ask(struct client_request request)
{
    return kept_reply(client_send(client, request));
}

static const struct client_reply *ask_as(struct caller caller, const char *method, const char *path,
                                         const char *body)
{
    return ask((struct client_request){method, path, body ? double_quoted(body) : NULL,
                                       .token = caller.token});
}

const struct client_reply *get(struct caller caller, const char *path)
{
    return ask_as(caller, "GET", path, NULL);
}

const struct client_reply *post(struct caller caller, const char *path, const char *body)
{
    return ask_as(caller, "POST", path, body);
}

const struct client_reply *patch(struct caller caller, const char *path, const char *body)
{
    return ask_as(caller, "PATCH", path, body);
}

const struct client_reply *delete_at(struct caller caller, const char *path)
{
    return ask_as(caller, "DELETE", path, NULL);
}

struct sender {
    pthread_t thread;
    pthread_barrier_t *start;
    struct client *client;
    struct client_request request;
    const struct client_reply *reply;
};

static void *send_with_the_others(void *context)
{
    struct sender *sender = context;
    client_get(sender->client, "/healthz");
    pthread_barrier_wait(sender->start);
    sender->reply = client_send(sender->client, sender->request);
    return NULL;
}

void ask_at_once(int count, const struct client_request *requests, const int *ports,
                 const struct client_reply **replies)
{
    struct sender senders[MAX_AT_ONCE];
    pthread_barrier_t start;
    ck_assert_int_le(count, MAX_AT_ONCE);
    ck_assert_int_eq(pthread_barrier_init(&start, NULL, count), 0);
    for (int i = 0; i < count; i++) {
        struct sender *sender = &senders[i];
        *sender = (struct sender){.start = &start,
                                  .client = client_new(ports ? ports[i] : client_port),
                                  .request = requests[i]};
        ck_assert_int_eq(pthread_create(&sender->thread, NULL, send_with_the_others, sender), 0);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(senders[i].thread, NULL);
        replies[i] = kept_reply(senders[i].reply);
        client_free(senders[i].client);
    }
    pthread_barrier_destroy(&start);
}

json_t *at(const json_t *json, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        json = json_is_array(json) ? json_array_get(json, strtoul(path, NULL, 10))
                                   : json_object_getn(json, path, length);
        path += length + (path[length] == '.');
    }
    return (json_t *)json;
}

static json_t *typed_at(const json_t *json, const char *path, json_type type)
{
    json_t *value = at(json, path);
    if (!value || json_typeof(value) != type)
        ck_abort_msg("%s is absent, or of another type, in %.1500s", path, dumped(json));
    return value;
}

const char *text_at(const json_t *json, const char *path)
{
    return json_string_value(typed_at(json, path, JSON_STRING));
}

int64_t number_at(const json_t *json, const char *path)
{
    return json_integer_value(typed_at(json, path, JSON_INTEGER));
}

int length_at(const json_t *json, const char *path)
{
    return (int)json_array_size(typed_at(json, path, JSON_ARRAY));
}

static bool is_sign(const json_t *pattern, const char *sign)
{
    return json_is_string(pattern) && strcmp(json_string_value(pattern), sign) == 0;
}

static bool matches(const json_t *json, json_t *pattern)
{
    if (is_sign(pattern, "*") || is_sign(pattern, "-"))
        return !json == is_sign(pattern, "-");
    if (json_is_object(pattern) && json_is_object(json)) {
        for (void *it = json_object_iter(pattern); it; it = json_object_iter_next(pattern, it))
            if (!matches(json_object_get(json, json_object_iter_key(it)),
                         json_object_iter_value(it)))
                return false;
        return true;
    }
    if (json_is_array(pattern) && json_is_array(json)) {
        for (size_t i = 0; i < json_array_size(pattern); i++)
            if (!matches(json_array_get(json, i), json_array_get(pattern, i)))
                return false;
        return json_array_size(json) == json_array_size(pattern);
    }
    return json_equal(json, pattern);
}

json_t *expect_json(const char *place, json_t *json, const char *pattern)
{
    json_error_t error;
    json_t *parsed = kept(json_loads(double_quoted(pattern), JSON_DECODE_ANY, &error));
    if (!parsed)
        ck_abort_msg("%s: %s in the pattern %.1000s", place, error.text, pattern);
    if (!matches(json, parsed))
        ck_abort_msg("%s: expected %.1000s\nbut got %.2000s", place, pattern, dumped(json));
    return json;
}

json_t *expect_reply(const char *place, const struct client_reply *reply, int status,
                     const char *pattern)
{
    if (reply->status != status)
        ck_abort_msg("%s: expected %d, but got %d %.2000s", place, status, reply->status,
                     reply->body);
    return pattern ? expect_json(place, reply->json, pattern) : reply->json;
}

json_t *expect_problem(const char *place, const struct client_reply *reply, int status,
                       const char *code, const char *detail)
{
    expect_reply(place, reply, status,
                 textf("{'status': %d, 'code': '%s', 'title': '*', 'detail': '*'}", status, code));
    expect_header(place, reply, "Content-Type", "application/problem+json");
    if (!strstr(client_text(reply, "detail"), detail))
        ck_abort_msg("%s: expected \"%s\" in the detail of %.2000s", place, detail, reply->body);
    return reply->json;
}

void expect_header(const char *place, const struct client_reply *reply, const char *name,
                   const char *value)
{
    const char *found = client_header(reply, name);
    if (found && value ? strcmp(found, value) != 0 : found != value)
        ck_abort_msg("%s: expected %s: %s\nbut got %.2000s", place, name,
                     value ? value : "(absent)", dumped(reply->headers));
}

void expect_text(const char *place, const char *text, const char *expected)
{
    if (strcmp(text, expected) != 0)
        ck_abort_msg("%s: expected %.1500s\nbut got %.1500s", place, expected, text);
}

void pause_between_polls(const char *place, int polls)
{
    if (polls == MAX_POLLS)
        ck_abort_msg("%s: this never came about", place);
    usleep(POLL_US);
}
