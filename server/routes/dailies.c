/* The daily puzzles. One that is missing is made by the request that first needs it. */
#include <string.h>

#include "db/base/cache.h"
#include "db/games.h"
#include "server/api/access.h"
#include "server/game/calendar.h"
#include "server/game/dailies.h"
#include "server/game/visibility.h"
#include "server/routes/drafts.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/daily.h"

static const struct state_type daily_type = {sizeof(struct daily), NULL};

static bool allowed(struct call *call, enum daily_refusal refusal)
{
    switch (refusal) {
    case DAILY_OK:
        break;
    case DAILY_NOT_YET:
        return fail(call, PROBLEM_NOT_FOUND, "There is no daily for %s yet.", call->path.values[0]);
    case DAILY_BEFORE_ARCHIVE:
        return fail(call, PROBLEM_NOT_FOUND, "That date is before the start of the archive.");
    case DAILY_PUBLISHED:
        return fail(call, PROBLEM_DAILY_PUBLISHED, "Only a future daily can be replaced.");
    }
    return true;
}

static bool read_daily(struct call *call, struct daily *daily)
{
    const char *date = *call->path.values[0] ? call->path.values[0] : NULL;
    int today = call_today(call);
    *daily = (struct daily){today, DEFAULT_SIZE};
    return param_daily_size(call, &daily->size) && read_date(call, date, &daily->day) &&
           allowed(call, daily_check_date(&call->api->rules, daily->day, today, call->is_admin));
}

static struct cache_key key_of(struct daily daily)
{
    struct cache_key key = {0};
    memcpy(key.bytes, &daily, sizeof daily);
    return key;
}

static bool reply_daily(struct call *call, const struct stored_puzzle *puzzle, bool is_sealed)
{
    int64_t next_at = calendar_start_of(puzzle->daily_day + 1);
    return reply_json(call, 200, wire_daily(puzzle, next_at, is_sealed));
}

/* The reply stays in our own cache until the end of this second, so the time for which others may
 * keep it is counted from then. */
static bool reply_public_daily(struct call *call, struct daily daily,
                               const struct stored_puzzle *puzzle)
{
    if (!reply_daily(call, puzzle, false))
        return false;
    int64_t left_ms = calendar_start_of(daily.day + 1) - call_now(call);
    http_reply_cacheable(&call->reply,
                         left_ms > 0 ? (left_ms - 1) / MS_PER_SECOND : SECONDS_PER_DAY);
    struct http_canned *canned = http_canned_new(&call->reply);
    struct cache_key key = key_of(daily);
    if (canned)
        cache_put(call->api->dailies, &key, call_now(call), canned);
    http_canned_release(canned);
    return true;
}

static bool reply_as_visible(struct call *call, struct daily daily,
                             const struct stored_puzzle *puzzle)
{
    if (call->is_admin)
        return reply_daily(call, puzzle, false);
    if (visibility_of(call->tx, &call->api->rules, puzzle->id) == PUZZLE_PUBLIC)
        return reply_public_daily(call, daily, puzzle);
    if (!identify_if_offered(call))
        return false;
    bool is_shown =
        visibility_shows_clues(call->tx, &call->api->rules, puzzle->id, call->player.id);
    return reply_daily(call, puzzle, !is_shown);
}

static bool draft_daily_then(struct call *call, struct daily daily, handler *store)
{
    struct daily *kept = call_new_state(call, &daily_type);
    if (!kept)
        return false;
    *kept = daily;
    return draft_then(call, daily_spec(daily), store);
}

static handler store_daily;

static bool load_daily(struct call *call)
{
    struct daily daily;
    if (!read_daily(call, &daily))
        return false;
    struct stored_puzzle *puzzle = puzzles_get(call->tx, dailies_puzzle(call->tx, daily));
    if (!puzzle)
        return draft_daily_then(call, daily, store_daily);
    bool replied = reply_as_visible(call, daily, puzzle);
    stored_puzzle_release(puzzle);
    return replied;
}

/* If another request was quicker, its puzzle is the daily, and ours is dropped. */
static bool store_daily(struct call *call)
{
    const struct daily *daily = call_state(call, &daily_type);
    if (!draft_of(call))
        return fail_exhausted(call);
    daily_store(call->tx, *daily, draft_of(call));
    return hand_on(call, LANE_READ, load_daily);
}

/* The time is taken before the date, so that a request for today is never answered with the
 * long-lived reply that another has cached for the same daily just after midnight. */
bool get_daily(struct call *call)
{
    int64_t now = call_now(call);
    struct daily daily;
    if (!read_daily(call, &daily))
        return false;
    struct cache_key key = key_of(daily);
    call->reply.canned = cache_get(call->api->dailies, &key, now);
    return call->reply.canned || hand_on(call, LANE_READ, load_daily);
}

bool preview_daily(struct call *call)
{
    return load_daily(call);
}

static bool swap_daily(struct call *call)
{
    const struct daily *daily = call_state(call, &daily_type);
    return allowed(call, daily_withdraw(call->tx, *daily)) && store_daily(call);
}

bool replace_daily(struct call *call)
{
    struct daily daily;
    return read_daily(call, &daily) && allowed(call, daily_check_replaceable(call->tx, daily)) &&
           draft_daily_then(call, daily, swap_daily);
}
