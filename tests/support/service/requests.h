/* Requests to a daemon, and what to expect of the replies. For the test's own thread only.
 *
 * Every text, reply and JSON value that is returned lasts until the test ends; nothing is freed by
 * the caller. In bodies and patterns, ' stands for ".
 */
#ifndef TESTS_SUPPORT_SERVICE_REQUESTS_H
#define TESTS_SUPPORT_SERVICE_REQUESTS_H

#include <stdint.h>

#include "tests/support/http/client.h"

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

PRINTF_LIKE(1) const char *textf(const char *format, ...);
json_t *kept(json_t *json); /* takes over the reference */
const char *dumped(const json_t *json);

struct caller {
    const char *id, *token;
};

extern const struct caller NOBODY, ADMIN;

void requests_send_to(int port); /* for all requests from here on */
int requests_port(void);

const struct client_reply *ask(struct client_request request); /* the body goes as it is */
const struct client_reply *get(struct caller caller, const char *path);
const struct client_reply *post(struct caller caller, const char *path, const char *body);
const struct client_reply *patch(struct caller caller, const char *path, const char *body);
const struct client_reply *delete_at(struct caller caller, const char *path);

/* Sends all at one moment, each on a connection of its own. ports is NULL, or has one for each. */
void ask_at_once(int count, const struct client_request *requests, const int *ports,
                 const struct client_reply **replies);

/* By a path such as "entries.0.player.id". The first gives NULL for what is absent; the others fail
 * the test unless they find a string, an integer or an array. */
json_t *at(const json_t *json, const char *path);
const char *text_at(const json_t *json, const char *path);
int64_t number_at(const json_t *json, const char *path);
int length_at(const json_t *json, const char *path);

/* A pattern is JSON. An object matches one that has at least its members; an array, one of the same
 * length; '*' any value; '-' a member that is absent. Each gives the JSON that it looked at. */
#define EXPECT_JSON(json, ...) expect_json(HERE, json, textf(__VA_ARGS__))
#define EXPECT(reply, status, ...) expect_reply(HERE, reply, status, textf(__VA_ARGS__))
#define EXPECT_STATUS(reply, status) expect_reply(HERE, reply, status, NULL)

/* A whole problem document, whose detail holds the given text. */
#define EXPECT_PROBLEM(reply, status, code, detail) \
    expect_problem(HERE, reply, status, code, detail)

/* NULL is a header that is absent. */
#define EXPECT_HEADER(reply, name, value) expect_header(HERE, reply, name, value)

/* Compares two texts, or two JSON values, whole. */
#define EXPECT_TEXT(text, expected) expect_text(HERE, text, expected)
#define EXPECT_SAME(json, expected) expect_text(HERE, dumped(json), dumped(expected))

/* For what other threads bring about: polls the condition, and fails the test if it never holds. */
#define EVENTUALLY(condition)                  \
    for (int polls = 0; !(condition); polls++) \
    pause_between_polls(HERE, polls)

#define HERE textf("%s:%d", __FILE__, __LINE__)
json_t *expect_json(const char *place, json_t *json, const char *pattern);
json_t *expect_reply(const char *place, const struct client_reply *reply, int status,
                     const char *pattern);
json_t *expect_problem(const char *place, const struct client_reply *reply, int status,
                       const char *code, const char *detail);
void expect_header(const char *place, const struct client_reply *reply, const char *name,
                   const char *value);
void expect_text(const char *place, const char *text, const char *expected);
void pause_between_polls(const char *place, int polls);

#endif
