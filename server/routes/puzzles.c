/* A puzzle by its ID, and the verdict on a board. */
#include "server/routes/puzzles.h"

#include <string.h>

#include "db/base/days.h"
#include "server/api/access.h"
#include "server/routes/bridges.h"
#include "server/routes/cache.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"

bool find_puzzle(struct call *call, const char *public_id, int64_t *id, enum visibility *visibility)
{
    *id = puzzles_id(call->tx, public_id);
    *visibility = puzzles_visibility(call->tx, *id, call_occasion(call));
    return *visibility != PUZZLE_HIDDEN ||
           fail(call, PROBLEM_NOT_FOUND, "There is no puzzle with that ID.");
}

bool is_open_to_help(struct call *call)
{
    return !puzzles_is_shape_sealed(call->tx, &call->puzzle->shape, call_occasion(call)) ||
           fail(call, PROBLEM_PUZZLE_SEALED,
                "This puzzle is sealed while its contest runs; use the routes of your game of it.");
}

static struct cache_key key_of_path(const struct call *call)
{
    /* Longer than any ID, so what is cut short here matches none. */
    _Static_assert(sizeof(struct cache_key) > ID_SIZE, "a key holds an ID");
    struct cache_key key = {0};
    memcpy(key.bytes, call->path.values[0], strnlen(call->path.values[0], sizeof key.bytes));
    return key;
}

static bool load_open_puzzle(struct call *call)
{
    int64_t id;
    enum visibility visibility;
    if (!find_puzzle(call, call->path.values[0], &id, &visibility) || !call_load_puzzle(call, id) ||
        !is_open_to_help(call))
        return false;
    struct cache_key key = key_of_path(call);
    if (!db_has_failed(call->tx))
        cache_put(call->api->puzzles, &key, call_now(call), call->puzzle);
    return hand_on(call, lane_for(call->puzzle), call->resume);
}

bool with_open_puzzle(struct call *call, handler *next)
{
    struct cache_key key = key_of_path(call);
    call_hold_puzzle(call, cache_get(call->api->puzzles, &key, call_now(call)));
    if (call->puzzle)
        return hand_on(call, lane_for(call->puzzle), next);
    call->resume = next;
    return hand_on(call, LANE_READ, load_open_puzzle);
}

/* In the order of hashi_format, and then JSON. */
static const char *const format_names[] = {"text", "tatham", "puzzlink", "svg", "json", NULL};
enum { FORMAT_JSON = HASHI_FORMAT_SVG + 1 };

static bool reply_in_format(struct call *call, int format)
{
    if (format == FORMAT_JSON)
        return reply_json(call, 200, wire_stored_puzzle(call->puzzle));
    char *text = hashi_write(call->puzzle->puzzle, NULL, (hashi_format)format);
    if (!text)
        return fail_out_of_memory(call);
    http_reply_body(&call->reply, 200,
                    format == HASHI_FORMAT_SVG ? "image/svg+xml" : "text/plain; charset=utf-8",
                    text, strlen(text));
    return true;
}

static bool has_started(struct call *call, int64_t puzzle)
{
    return identify_if_offered(call) &&
           (games_latest(call->tx, call->player.id, puzzle) ||
            fail(call, PROBLEM_PUZZLE_SEALED,
                 "This puzzle is sealed; its clues come with the start of your game of it."));
}

bool get_puzzle(struct call *call)
{
    int format = FORMAT_JSON;
    int64_t id;
    enum visibility visibility;
    if (!param_choice(call, "format", format_names, &format) ||
        !find_puzzle(call, call->path.values[0], &id, &visibility) ||
        (visibility == PUZZLE_SEALED && !has_started(call, id)) || !call_load_puzzle(call, id) ||
        !reply_in_format(call, format))
        return false;
    if (visibility == PUZZLE_PUBLIC)
        http_reply_cacheable(&call->reply, SECONDS_PER_DAY);
    return true;
}

static bool reply_verdict(struct call *call)
{
    hashi_verdict *verdict;
    if (!judge_bridges(call, &verdict))
        return false;
    json_t *json = wire_merged(json_pack("{sb}", "solved", verdict->fault_count == 0),
                               faults_member(call, verdict));
    hashi_verdict_free(verdict);
    return reply_json(call, 200, json);
}

bool verify_bridges(struct call *call)
{
    return with_open_puzzle(call, reply_verdict);
}
