#include "server/api/call.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "db/base/threads.h"
#include "server/api/body.h"
#include "server/api/language.h"
#include "server/game/calendar.h"

enum {
    LOOK_AGAIN_MS = 1000,
    /* A younger call is finished without asking whether its client is still there. */
    CHECK_CLIENT_AFTER_MS = 100,
};

struct call_state {
    struct call_state *next;
    const struct state_type *type;
    max_align_t data[];
};

struct call *call_new(struct api *api, struct http_request *request)
{
    struct call *call = calloc(1, sizeof *call);
    if (!call) {
        struct http_reply reply = {0};
        problem_reply(&reply, PROBLEM_OVERLOADED, "The service is out of memory; try again.");
        http_send(request, &reply);
        return NULL;
    }
    call->api = api;
    call->request = request;
    call->client = http_client_key(request->client);
    call->began_ms = steady_ms();
    return call;
}

bool reply_json(struct call *call, int status, json_t *json)
{
    assert(call->lane != LANE_WRITE); /* the writer's time is everybody's */
    http_reply_json(&call->reply, status, json);
    return call->reply.status == status;
}

bool reply_empty(struct call *call)
{
    call->reply.status = 204;
    return true;
}

struct later_reply {
    int status;
    renderer *render;
    void *value;
};

static void release_later_reply(void *state)
{
    free(((struct later_reply *)state)->value);
}

static const struct state_type later_reply_type = {sizeof(struct later_reply), release_later_reply};

static bool render_later_reply(struct call *call)
{
    const struct later_reply *later = call_state(call, &later_reply_type);
    return reply_json(call, later->status, later->render(call, later->value));
}

bool reply_later(struct call *call, enum lane lane, int status, renderer *render, const void *value,
                 size_t size)
{
    struct later_reply *later = call_new_state(call, &later_reply_type);
    if (!later)
        return false;
    *later = (struct later_reply){status, render, malloc(size)};
    if (!later->value)
        return fail_out_of_memory(call);
    memcpy(later->value, value, size);
    return hand_on(call, lane, render_later_reply);
}

bool reply_written(struct call *call, const char *content_type,
                   bool (*write)(struct call *call, FILE *out))
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return fail_out_of_memory(call);
    bool is_wanted = write(call, out), is_whole = !ferror(out);
    is_whole &= fclose(out) == 0;
    if (!is_wanted || !is_whole) {
        free(text);
        return is_wanted && fail_out_of_memory(call);
    }
    http_reply_body(&call->reply, 200, content_type, text, size);
    return true;
}

bool hand_on(struct call *call, enum lane lane, handler *next)
{
    call->next_lane = lane;
    call->next_step = next;
    return true;
}

bool call_wait(struct call *call, int64_t topic, int64_t wait_ms)
{
    assert(call->lane == LANE_READ);
    int64_t now = steady_ms(), left_ms = call->began_ms + wait_ms - now;
    if (left_ms <= 0 || call->api->is_stopping)
        return false;
    call->is_waiting = true;
    call->waiter.topic = topic;
    call->waiter.deadline_ms = now + (left_ms < LOOK_AGAIN_MS ? left_ms : LOOK_AGAIN_MS);
    return hand_on(call, call->lane, call->step);
}

struct http_stream *call_open_stream(struct call *call)
{
    assert(call->lane == LANE_INSTANT);
    /* Once the stream is open the request is answered, and the API may be freed. */
    body_release(call);
    struct http_stream *stream = http_stream_open(call->request);
    if (stream)
        call->request = NULL;
    else
        call_refuse(call, PROBLEM_OVERLOADED, NULL,
                    "The service is at its limit of %d open streams.",
                    call->api->config.max_streams);
    return stream;
}

bool call_check_client(struct call *call)
{
    return call->has_written || steady_ms() - call->began_ms < CHECK_CLIENT_AFTER_MS ||
           !http_client_has_gone(call->request) ||
           fail(call, PROBLEM_REQUEST_TIMEOUT,
                "The client closed its connection before the reply was ready.");
}

/* Removes the state that link points to from its list. */
static void release_state(struct call_state **link)
{
    struct call_state *state = *link;
    *link = state->next;
    if (state->type->release)
        state->type->release(state->data);
    free(state);
}

void *call_new_state(struct call *call, const struct state_type *type)
{
    struct call_state **link = &call->states;
    while (*link && (*link)->type != type)
        link = &(*link)->next;
    if (*link)
        release_state(link);
    struct call_state *state = calloc(1, sizeof *state + type->size);
    if (!state) {
        (void)fail_out_of_memory(call);
        return NULL;
    }
    state->type = type;
    state->next = call->states;
    call->states = state;
    return state->data;
}

static struct call_state *find_state(const struct call *call, const struct state_type *type)
{
    struct call_state *state = call->states;
    while (state && state->type != type)
        state = state->next;
    return state;
}

bool call_has_state(const struct call *call, const struct state_type *type)
{
    return find_state(call, type);
}

void *call_state(const struct call *call, const struct state_type *type)
{
    struct call_state *state = find_state(call, type);
    assert(state);
    return state->data;
}

void call_refuse(struct call *call, enum problem problem, json_t *extras, const char *format, ...)
{
    if (call->request && message_exists((int)problem) && !json_object_get(extras, "message"))
        extras = message_added(extras, (int)problem, call_language(call));
    va_list arguments;
    va_start(arguments, format);
    problem_vreply(&call->reply, problem, extras, format, arguments);
    va_end(arguments);
    call->next_step = NULL;
}

void call_refuse_outcome(struct call *call, enum db_outcome outcome)
{
    if (outcome == DB_OVERLOADED)
        call_refuse(call, PROBLEM_OVERLOADED, NULL, "The queue of writes is full; try again.");
    else if (outcome == DB_FULL)
        call_refuse(call, PROBLEM_STORAGE_FULL, NULL, "The disk is full; nothing can be saved.");
    else if (outcome == DB_UNAVAILABLE)
        call_refuse(call, PROBLEM_STORAGE_UNAVAILABLE, NULL,
                    "The database cannot be used at present; try again.");
    else
        call_refuse(call, PROBLEM_INTERNAL_ERROR, NULL, "The service failed; its log says why.");
}

int64_t call_now(const struct call *call)
{
    return call->tx ? db_now(call->tx) : db_clock(call->api->db);
}

int call_today(const struct call *call)
{
    return calendar_day(call_now(call));
}

hashi_language call_language(struct call *call)
{
    hashi_language language = language_asked(call->request);
    call->language_tag = hashi_language_tag(language);
    return language;
}

/* Sending comes last: once every request is answered, the API may be freed. */
void call_finish(struct call *call)
{
    if (call->language_tag)
        language_announce(&call->reply, call->language_tag);
    while (call->states)
        release_state(&call->states);
    body_release(call);
    if (call->request)
        http_send(call->request, &call->reply);
    http_reply_clear(&call->reply);
    free(call);
}
