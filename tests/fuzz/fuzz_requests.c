/* Requests to the real service, over a loopback socket. None may crash it or be its own fault, and
 * every refusal must be a problem document.
 *
 * An input is a route, a caller, and then "QUERY\nHEADER\nBODY". The route's parameters, and a $ in
 * the body, are filled in with things that exist, so that the fuzzer gets past the look-ups.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/api/route_table.h"
#include "server/service.h"
#include "tests/support/http/raw_socket.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define ADMIN_TOKEN "an-admin-token-for-the-fuzzer"

enum { TEXT_SIZE = 64, MAX_INPUT = 4096, REQUESTS_PER_CAST = 200 };
enum { PLAYER, TOKEN, PUZZLE, GAME, LEAGUE, LEAGUE_CODE, RACE, RACE_CODE, DATE, PROP_COUNT };

static char folder[] = "/tmp/gadoji-fuzz-XXXXXX", database[sizeof folder + TEXT_SIZE];
static struct service *service;
static char props[PROP_COUNT][TEXT_SIZE];

static void require(bool holds, const char *claim, const char *reply)
{
    if (holds)
        return;
    fprintf(stderr, "Broken: %s\n%.2000s\n", claim, reply);
    abort();
}

/* libFuzzer's timer would interrupt the wait for a reply, which has a limit of its own. */
static void hold_alarm(int how)
{
    sigset_t alarm;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    pthread_sigmask(how, &alarm, NULL);
}

/* The connection is reset and not closed, so that the ports do not run out. */
static const char *exchange(const char *head, const char *token, const char *body, size_t size)
{
    char lengths[3 * TEXT_SIZE];
    snprintf(lengths, sizeof lengths,
             "Host: fuzz\r\nAuthorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n", token, size);
    hold_alarm(SIG_BLOCK);
    int socket = raw_connect(service_port(service));
    require(socket >= 0, "the service takes connections", "");
    if (raw_send(socket, head) && raw_send(socket, lengths))
        raw_send_bytes(socket, body, size);
    const char *reply = raw_read_reply(socket);
    struct linger at_once = {.l_onoff = 1};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
    close(socket);
    hold_alarm(SIG_UNBLOCK);
    return reply;
}

static json_t *body_of(const char *reply)
{
    const char *body = strstr(reply, "\r\n\r\n");
    return body ? json_loads(body, 0, NULL) : NULL;
}

/* Keeps the reply's "id" as a prop, and another member, if one is named, as the next. */
static void make_prop(int prop, const char *path, const char *body, const char *member)
{
    char head[2 * TEXT_SIZE];
    snprintf(head, sizeof head, "%s %s HTTP/1.1\r\n", *body ? "POST" : "GET", path);
    const char *reply = exchange(head, props[TOKEN], body, strlen(body));
    json_t *json = body_of(reply);
    for (const char *name = "id"; name; name = member, member = NULL) {
        const char *text = json_string_value(json_object_get(json, name));
        require(text, "the stage can be set", reply);
        snprintf(props[prop++], TEXT_SIZE, "%s", text);
    }
    json_decref(json);
}

/* Inputs solve, ban and delete, so the cast is made afresh now and then. */
static void set_stage(void)
{
    char start[2 * TEXT_SIZE];
    make_prop(PLAYER, "/v1/players", "{}", "token");
    make_prop(PUZZLE, "/v1/daily?size=5", "", NULL);
    snprintf(start, sizeof start, "{\"puzzle_id\": \"%s\"}", props[PUZZLE]);
    make_prop(GAME, "/v1/games", start, NULL);
    make_prop(LEAGUE, "/v1/leagues", "{\"name\": \"Fuzz\"}", "code");
    make_prop(RACE, "/v1/races", "{}", "code");
    snprintf(props[DATE], TEXT_SIZE, "2026-03-05");
}

static const char *prop_for(const char *pattern, const char *parameter)
{
    static const struct {
        const char *word;
        int prop;
    } kinds[] = {{"{date}", DATE},
                 {"/puzzles/", PUZZLE},
                 {"/games/", GAME},
                 {"/leagues/", LEAGUE},
                 {"/races/", RACE}};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (parameter == strchr(pattern, '{') && strstr(pattern, kinds[i].word))
            return props[kinds[i].prop];
    return props[PLAYER];
}

static void write_path(FILE *out, const char *pattern)
{
    for (const char *at = pattern; *at; at++) {
        if (*at == '{') {
            fputs(prop_for(pattern, at), out);
            at = strchr(at, '}');
        } else {
            fputc(*at, out);
        }
    }
}

/* Copies one line without its control bytes; what breaks HTTP itself is not this fuzzer's part. */
static const uint8_t *write_line(FILE *out, const uint8_t *at, const uint8_t *end, int least)
{
    for (; at < end && *at != '\n'; at++)
        if (*at >= least)
            fputc(*at, out);
    return at < end ? at + 1 : end;
}

static void write_body(FILE *out, const uint8_t *at, const uint8_t *end)
{
    for (; at < end; at++) {
        if (*at == '$' && at + 1 < end)
            fputs(props[*++at % PROP_COUNT], out);
        else
            fputc(*at, out);
    }
}

static void judge(const char *reply)
{
    int status = raw_status(reply);
    require(status >= 200 && status < 500, "a request is answered, and not with our fault", reply);
    if (status < 400)
        return;
    json_t *problem = body_of(reply);
    require(json_integer_value(json_object_get(problem, "status")) == status &&
                json_string_length(json_object_get(problem, "code")) &&
                json_string_length(json_object_get(problem, "detail")),
            "a refusal is a problem document", reply);
    json_decref(problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const headers[] = {"Accept-Language", "If-None-Match", "X-Forwarded-For",
                                          "Accept-Encoding"};
    static unsigned requests;
    if (size < 2 || size > MAX_INPUT)
        return 0;
    if (requests++ % REQUESTS_PER_CAST == 0)
        set_stage();
    const struct route *route = &routes[data[0] % route_count];
    char *text = NULL;
    size_t text_size = 0;
    FILE *out = open_memstream(&text, &text_size);
    require(out, "there is memory", "");
    fprintf(out, "%s ", route->method);
    write_path(out, route->path);
    fputc('?', out);
    const uint8_t *end = data + size, *at = write_line(out, data + 2, end, '!');
    fprintf(out, " HTTP/1.1\r\n%s: ", headers[data[1] % 4]);
    at = write_line(out, at, end, ' ');
    fprintf(out, "\r\n%c", '\0');
    write_body(out, at, end);
    fclose(out);

    size_t head_size = strlen(text) + 1;
    const char *token = route->access == FOR_ADMIN || data[1] > 240 ? ADMIN_TOKEN : props[TOKEN];
    judge(exchange(text, token, text + head_size, text_size - head_size));
    free(text);
    return 0;
}

static int64_t one_day(void)
{
    static _Atomic int64_t now_ms = INT64_C(1772625600000); /* 2026-03-04, at noon */
    return now_ms++;
}

static void stop_service(void)
{
    service_stop(service);
    unlink(database);
    rmdir(folder);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    require(mkdtemp(folder), "there is a scratch folder", "");
    snprintf(database, sizeof database, "%s/gadoji.db", folder);
    static const struct config config = {
        .listen = "127.0.0.1:0",
        .database = database,
        .admin_token = ADMIN_TOKEN,
        .trusted_proxies = "127.0.0.1",
        .max_connections = 10000,
        .max_streams = 5000,
        .request_deadline_ms = 15000,
        .heartbeat_ms = 1000,
        .clock = one_day,
        .chore_interval_ms = NO_CHORES,
    };
    struct db_error error;
    service = service_start(&config, &error);
    require(service, "the service starts", error.message);
    atexit(stop_service);
    return 0;
}
