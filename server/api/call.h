/* One request on its way through the API, and what a handler can do with it.
 *
 * A handler ends by returning reply_*(), fail() or hand_on(). Helpers that return false have
 * already failed the call, so their caller just returns false too. In the write lane, false undoes
 * whatever the handler wrote, and no reply leaves before its transaction is synced.
 */
#ifndef SERVER_API_CALL_H
#define SERVER_API_CALL_H

#include <stdio.h>

#include "db/base/shares.h"
#include "db/tokens.h"
#include "engine/hashi.h"
#include "server/api/api.h"
#include "server/api/messages.h"
#include "server/http/problem.h"
#include "server/http/router.h"
#include "server/wire/arena.h"

/* Where a handler runs. */
enum lane {
    LANE_INSTANT,    /* on whichever thread has the call; it must be quick, and never block */
    LANE_CONNECTION, /* the same, but on its connection's thread, which a reply wakes anyway */
    LANE_READ,       /* in a transaction that reads */
    LANE_WRITE,      /* in one that writes; the handler may be run again */
    LANE_COMPUTE,    /* on a thread for work of some milliseconds */
    /* The rest are on threads of low priority. */
    LANE_GENERATE,  /* for making a puzzle, which may take a second */
    LANE_LONG_READ, /* in a transaction that reads much */
    LANE_SOLVE,     /* for engine work, which moves on to the next two if it proves long */
    LANE_SOLVE_LONGER,
    LANE_SOLVE_LONGEST,
    LANE_COUNT,
};

struct call;
typedef bool handler(struct call *call);

/* Describes a struct that handlers keep from one step to the next. Its address names the type. */
struct state_type {
    size_t size;
    void (*release)(void *state); /* frees what the struct points to; NULL if there is nothing */
};

/* The call owns all that it points to, except api, request, route and tx. A field is zero until it
 * becomes valid; lanes.c asserts this before each step. */
struct call {
    /* Valid in every handler. */
    struct api *api;
    struct http_request *request; /* NULL after call_open_stream */
    const struct route *route;
    struct path_parameters path;
    handler *step; /* the one that is running, and its lane */
    enum lane lane;
    const json_t *body; /* an object if the route takes JSON, else NULL */
    bool is_admin;      /* the route takes the admin's token, and it was sent */

    /* Valid only during a step in a lane that has a transaction. */
    struct db_tx *tx;
    struct sql_rows *game_row; /* the game of the path, on a route FOR_PLAYER_OF_GAME */

    /* Valid from the first transaction on, if the route is for players and the caller is not the
     * admin; on other routes, after identify_if_offered. Until then player.id is 0. */
    struct player player;
    struct token token;

    /* For handlers to set. Each transaction starts with an empty reply. */
    struct http_reply reply;
    handler
        *on_failure; /* if a transaction fails, the call goes on with this, as an instant step */
    bool has_left;   /* the player has deleted themselves, so later steps do not look for them */
    bool has_known_field; /* the body has a field that a handler has asked for */

    /* Private to server/api/. */
    uint64_t client;  /* the key of its address */
    int64_t began_ms; /* by steady_ms */
    struct arena body_memory;
    struct holding body_holding;
    struct shares *counted_in; /* where that is held, or NULL */
    const char *language_tag;  /* of its messages; NULL if it has none */
    int guess_wait_seconds;    /* if set, its token was not compared with the admin's */
    bool has_written, is_waiting;
    struct waiter waiter;
    handler *next_step;
    enum lane next_lane;
    struct call_state *states;
};

/* NULL if memory ran out; the request is then answered. */
struct call *call_new(struct api *api, struct http_request *request);

bool reply_json(struct call *call, int status, json_t *json); /* takes over json */
bool reply_empty(struct call *call);

/* For a step that writes, where no reply may be built. It keeps a copy of the value, from which
 * render makes the reply's JSON in another lane. */
typedef json_t *renderer(struct call *call, const void *value);
bool reply_later(struct call *call, enum lane lane, int status, renderer *render, const void *value,
                 size_t size);

/* A 200 with whatever write prints; write is a helper like any other, and may fail the call. */
bool reply_written(struct call *call, const char *content_type,
                   bool (*write)(struct call *call, FILE *out));

/* Goes on with another handler, once this one's transaction has ended well. */
bool hand_on(struct call *call, enum lane lane, handler *next);

/* For a step in the read lane that has found nothing to reply with yet. If this is true, the step
 * returns true, and is run again when the topic is announced; meanwhile the call holds no thread.
 * It is false once wait_ms have passed since the call began, or if the service is stopping, and the
 * step must then reply.
 *
 * The step is also run again each second. That notices a client that has gone, and a change that
 * was not announced, such as one by another daemon on the same SQLite file. */
bool call_wait(struct call *call, int64_t topic, int64_t wait_ms);

/* Answers with an event stream, for the caller to own; NULL, with the call failed, if there is no
 * room. It must be the last thing that a step in the instant lane does with the request. */
struct http_stream *call_open_stream(struct call *call);

/* For long work: fails the call if its client has gone. Every step on a pool starts with this. A
 * call that has written is always finished. */
bool call_check_client(struct call *call);

/* A zeroed struct of this type, which lives as long as the call; NULL if memory ran out, which
 * fails the call. A call has one state of each type, so steps that several routes share can have
 * their own. An earlier one is released, so a write step that is run again starts afresh. */
void *call_new_state(struct call *call, const struct state_type *type);

bool call_has_state(const struct call *call, const struct state_type *type);

/* The state of this type, which an earlier step must have made. */
void *call_state(const struct call *call, const struct state_type *type);

/* Each makes the reply a problem, and is false. The format gives its English detail. Its message
 * for the player is that of its code in messages.h, unless fail_saying names another or extras, an
 * object to take over, has one. They are macros, so that static analysis sees the false. */
#define fail(call, problem, ...) fail_with(call, problem, NULL, __VA_ARGS__)
#define fail_saying(call, problem, message, ...) \
    fail_with(call, problem, message_added(NULL, message, call_language(call)), __VA_ARGS__)
#define fail_with(call, problem, extras, ...) \
    (call_refuse(call, problem, extras, __VA_ARGS__), false)
#define fail_out_of_memory(call) fail(call, PROBLEM_OVERLOADED, "The service is out of memory.")
#define fail_in_storage(call, outcome) (call_refuse_outcome(call, outcome), false)

__attribute__((format(printf, 4, 5))) void call_refuse(struct call *call, enum problem problem,
                                                       json_t *extras, const char *format, ...);
void call_refuse_outcome(struct call *call, enum db_outcome outcome);

int64_t call_now(const struct call *call);
int call_today(const struct call *call);

/* The language for messages. Asking for it makes the reply say which it is. */
hashi_language call_language(struct call *call);

/* Sends the reply, and frees the call. */
void call_finish(struct call *call);

#endif
