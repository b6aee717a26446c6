/* A puzzle by its ID, and the verdict on a board. */
#include "server/routes/puzzles.h"

#include <string.h>

#include "db/base/cache.h"
#include "db/base/days.h"
#include "server/api/access.h"
#include "server/api/route_table.h"
#include "server/game/visibility.h"
#include "server/routes/bridges.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"

static void release_puzzle(void *state)
{
    stored_puzzle_release(*(struct stored_puzzle **)state);
}

static const struct state_type held_puzzle_type = {sizeof(struct stored_puzzle *), release_puzzle};

/* The ID of the puzzle that a reader is to load. */
static const struct state_type wanted_puzzle_type = {sizeof(int64_t)};

/* The step that with_open_puzzle goes on with. */
static const struct state_type next_step_type = {sizeof(handler *)};

static int64_t viewer(const struct call *call)
{
    return call->is_admin ? VIEWER_ADMIN : call->player.id;
}

bool find_puzzle(struct call *call, const char *public_id, int64_t *id)
{
    *id = visibility_find(call->tx, &call->api->rules, public_id, viewer(call));
    return *id || fail_saying(call, PROBLEM_NOT_FOUND, MESSAGE_NO_SUCH_PUZZLE,
                              "There is no puzzle with that ID.");
}

bool hold_puzzle(struct call *call, struct stored_puzzle *puzzle)
{
    struct stored_puzzle **held = call_new_state(call, &held_puzzle_type);
    if (held)
        *held = puzzle;
    else
        stored_puzzle_release(puzzle);
    return held;
}

bool load_puzzle(struct call *call, int64_t id)
{
    struct stored_puzzle *puzzle = puzzles_get(call->tx, id);
    return puzzle ? hold_puzzle(call, puzzle) : fail_in_storage(call, DB_FAULT);
}

struct stored_puzzle *held_puzzle(const struct call *call)
{
    return *(struct stored_puzzle **)call_state(call, &held_puzzle_type);
}

bool refuse_help(struct call *call)
{
    return fail(call, PROBLEM_PUZZLE_SEALED,
                "This puzzle is sealed while its contest runs; use the routes of your game of it.");
}

static bool is_open_to_help(struct call *call, const struct stored_puzzle *puzzle)
{
    return visibility_helps_viewer(call->tx, &call->api->rules, puzzle, viewer(call)) ||
           refuse_help(call);
}

static struct cache_key key_of(const char *public_id)
{
    /* A key is longer than any ID, so a path that is cut short here matches no puzzle. */
    _Static_assert(sizeof(struct cache_key) > ID_SIZE, "a key holds an ID");
    struct cache_key key = {0};
    memcpy(key.bytes, public_id, strnlen(public_id, sizeof key.bytes));
    return key;
}

static bool load_played_puzzle(struct call *call, int64_t id)
{
    if (!load_puzzle(call, id))
        return false;
    struct cache_key key = key_of(held_puzzle(call)->public_id);
    if (!db_has_failed(call->tx))
        cache_put(call->api->played, &key, call_now(call), held_puzzle(call));
    return true;
}

static bool load_and_start_again(struct call *call)
{
    const int64_t *id = call_state(call, &wanted_puzzle_type);
    return load_played_puzzle(call, *id) && hand_on(call, call->route->lane, call->route->handle);
}

bool hold_puzzle_of(struct call *call, const struct game *game)
{
    if (call_has_state(call, &held_puzzle_type) && held_puzzle(call)->id == game->puzzle)
        return true;
    struct cache_key key = key_of(game->puzzle_id);
    struct stored_puzzle *cached = cache_get(call->api->played, &key, call_now(call));
    if (cached)
        return hold_puzzle(call, cached);
    if (game->link_count <= MAX_LINKS_FOR_WRITER || call->route->lane != LANE_WRITE)
        return load_played_puzzle(call, game->puzzle);
    int64_t *id = call_new_state(call, &wanted_puzzle_type);
    if (id) {
        *id = game->puzzle;
        hand_on(call, LANE_READ, load_and_start_again);
    }
    return false;
}

static bool load_open_puzzle(struct call *call)
{
    int64_t id;
    if (!find_puzzle(call, call->path.values[0], &id) || !load_puzzle(call, id) ||
        !is_open_to_help(call, held_puzzle(call)))
        return false;
    struct cache_key key = key_of(call->path.values[0]);
    /* The cache answers everybody, so it takes nothing that was opened for the admin. */
    if (!db_has_failed(call->tx) && !call->is_admin)
        cache_put(call->api->puzzles, &key, call_now(call), held_puzzle(call));
    handler **next = call_state(call, &next_step_type);
    return hand_on(call, lane_for(held_puzzle(call)), *next);
}

bool with_open_puzzle(struct call *call, handler *next)
{
    struct cache_key key = key_of(call->path.values[0]);
    struct stored_puzzle *cached = cache_get(call->api->puzzles, &key, call_now(call));
    if (cached)
        return hold_puzzle(call, cached) && hand_on(call, lane_for(cached), next);
    handler **kept = call_new_state(call, &next_step_type);
    if (!kept)
        return false;
    *kept = next;
    return hand_on(call, LANE_READ, load_open_puzzle);
}

/* In the order of hashi_format, and then JSON. */
static const char *const format_names[] = {"text", "tatham", "puzzlink", "svg", "json", NULL};
enum { FORMAT_JSON = HASHI_FORMAT_SVG + 1 };

static bool reply_in_format(struct call *call, int format)
{
    if (format == FORMAT_JSON)
        return reply_json(call, 200, wire_stored_puzzle(held_puzzle(call)));
    char *text = hashi_write(held_puzzle(call)->puzzle, NULL, (hashi_format)format);
    if (!text)
        return fail_out_of_memory(call);
    http_reply_body(&call->reply, 200,
                    format == HASHI_FORMAT_SVG ? "image/svg+xml" : "text/plain; charset=utf-8",
                    text, strlen(text));
    return true;
}

static bool may_see_sealed(struct call *call, int64_t puzzle)
{
    return identify_if_offered(call) &&
           (visibility_shows_clues(call->tx, &call->api->rules, puzzle, viewer(call)) ||
            fail_saying(
                call, PROBLEM_PUZZLE_SEALED, MESSAGE_CLUES_SEALED,
                "This puzzle is sealed; its clues come with the start of your game of it."));
}

bool get_puzzle(struct call *call)
{
    int format = FORMAT_JSON;
    int64_t id;
    if (!param_choice(call, "format", format_names, &format) ||
        !find_puzzle(call, call->path.values[0], &id))
        return false;
    bool is_public = visibility_of(call->tx, &call->api->rules, id) == PUZZLE_PUBLIC;
    if (!(is_public || may_see_sealed(call, id)) || !load_puzzle(call, id) ||
        !reply_in_format(call, format))
        return false;
    if (is_public && !call->is_admin)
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
