/* A request is routed, counted against its client, checked for the right kind of token, and
 * parsed. All that is done on the connection's thread, but for the parsing of a large body; then it
 * goes to its lane. */
#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>

#include "db/base/cache.h"
#include "server/api/access.h"
#include "server/api/lanes.h"
#include "server/api/route_table.h"
#include "server/assets.h"
#include "server/observe/metrics.h"
#include "server/work/pool.h"

enum {
    /* How many calls of one address may wait. Each queue holds twice as many. */
    READ_SHARE = 4096,
    COMPUTE_SHARE = 512,
    SOLVE_SHARE = 64,
    /* A longer body takes long enough to parse that it would hold up other connections. */
    LARGE_BODY_SIZE = 8 * 1024,
    /* Parsed JSON can take 80 times the room of its text. */
    MAX_PARSED_BYTES = 2 * 1024 * 1024,
    PREFLIGHT_LIFE_SECONDS = 24 * 60 * 60,
};

static bool is_large(const struct http_request *request)
{
    return request->body_size > LARGE_BODY_SIZE;
}

static bool parse_body(struct call *call)
{
    const struct http_request *request = call->request;
    call->counted_in = is_large(request) ? &call->api->large_bodies : &call->api->small_bodies;
    if (atomic_fetch_add(call->counted_in, request->body_size) > MAX_PARSED_BYTES)
        return fail(call, PROBLEM_OVERLOADED, "Too many request bodies are waiting; try again.");
    hashi_error error;
    const char *text = request->body_size ? request->body : "{}";
    size_t size = request->body_size ? request->body_size : strlen(text);
    hashi_status status = arena_parse(&call->body_memory, text, size, &call->body, &error);
    if (status == HASHI_NO_MEMORY)
        return fail_out_of_memory(call);
    if (status != HASHI_OK)
        return fail(call, PROBLEM_INVALID_JSON, "The body, line %d: %s.", error.line,
                    error.message);
    if (!json_is_object(call->body))
        return fail(call, PROBLEM_INVALID_FIELD, "The body must be a JSON object.");
    return hand_on(call, call->route->lane, call->route->handle);
}

static bool answer_options(struct call *call, const char *allowed)
{
    struct http_reply *reply = &call->reply;
    http_reply_header(reply, "Allow", "%s", allowed);
    http_reply_header(reply, "Access-Control-Allow-Methods", "%s", allowed);
    /* The wildcard does not cover Authorization. */
    http_reply_header(reply, "Access-Control-Allow-Headers", "Authorization, Content-Type, *");
    http_reply_header(reply, "Access-Control-Max-Age", "%d", PREFLIGHT_LIFE_SECONDS);
    return reply_empty(call);
}

static bool answer_unrouted(struct call *call)
{
    const struct http_request *request = call->request;
    char allowed[ALLOWED_METHODS_SIZE];
    if (!routes_allowed_methods(request->path, allowed))
        return fail(call, PROBLEM_NOT_FOUND, "There is no route %.100s; /docs lists them.",
                    request->path);
    if (strcmp(request->method, "OPTIONS") == 0)
        return answer_options(call, allowed);
    problem_reply(&call->reply, PROBLEM_METHOD_NOT_ALLOWED, "This route takes %s, but not %.20s.",
                  allowed, request->method);
    http_reply_header(&call->reply, "Allow", "%s", allowed);
    return false;
}

static bool begin(struct call *call)
{
    const struct route *route = routes_find(call->request, &call->path);
    if (!route)
        return answer_unrouted(call);
    call->route = route;
    call->request->route = (int)(route - routes);
    if (!access_admit(call))
        return false;
    if (route->body != BODY_JSON)
        return hand_on(call, route->lane, route->handle);
    if (is_large(call->request))
        return hand_on(call, LANE_COMPUTE, parse_body);
    return parse_body(call);
}

void api_handle(void *context, struct http_request *request)
{
    struct call *call = calloc(1, sizeof *call);
    if (!call) {
        struct http_reply reply = {0};
        problem_reply(&reply, PROBLEM_OVERLOADED, "The service is out of memory; try again.");
        http_send(request, &reply);
        return;
    }
    call->api = context;
    call->request = request;
    lanes_run(call, begin);
}

static void retain_reply(void *canned)
{
    http_canned_retain(canned);
}

static void release_reply(void *canned)
{
    http_canned_release(canned);
}

static void retain_puzzle(void *stored)
{
    stored_puzzle_retain(stored);
}

static void release_puzzle(void *stored)
{
    stored_puzzle_release(stored);
}

static struct pool *start_pool(const char *name, int threads, int share, bool background)
{
    return pool_start((struct pool_options){name, threads, 2 * share, share, background});
}

bool api_start(struct api *api, int cores)
{
    api->readers = start_pool("read", cores + 1, READ_SHARE, false);
    api->computers = start_pool("compute", cores, COMPUTE_SHARE, false);
    api->solvers = start_pool("solve", cores, SOLVE_SHARE, true);
    api->dailies = cache_new(retain_reply, release_reply);
    api->puzzles = cache_new(retain_puzzle, release_puzzle);
    api->limiter = rate_limiter_new(api->config.rate_limit);
    api->metrics = metrics_new(route_count);
    api->assets = assets_new(&api->config.site);
    for (int i = 0; api->metrics && i < route_count; i++)
        metrics_name_route(api->metrics, i, routes[i].method, routes[i].path);
    return api->readers && api->computers && api->solvers && api->dailies && api->puzzles &&
           api->limiter && api->metrics && api->assets;
}

void api_stop(struct api *api)
{
    pool_stop(api->readers);
    pool_stop(api->computers);
    pool_stop(api->solvers);
    cache_free(api->dailies);
    cache_free(api->puzzles);
    rate_limiter_free(api->limiter);
    metrics_free(api->metrics);
    assets_free(api->assets);
}
