/* The daily puzzles. One that is missing is made by the request that first needs it. */
#include <string.h>

#include "server/api/access.h"
#include "server/game/calendar.h"
#include "server/routes/cache.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"

enum { PREVIEW_DAYS = 366 };

static bool read_daily(struct call *call, struct daily *daily)
{
    const char *date = *call->path.values[0] ? call->path.values[0] : NULL;
    int today = call_today(call);
    *daily = (struct daily){today, DEFAULT_SIZE};
    if (!param_daily_size(call, &daily->size) || !read_date(call, date, &daily->day))
        return false;
    if (daily->day > today + (call->is_admin ? PREVIEW_DAYS : 0))
        return fail(call, PROBLEM_NOT_FOUND, "There is no daily for %s yet.", date);
    if (daily->day < call->api->settings.first_day)
        return fail(call, PROBLEM_NOT_FOUND, "That date is before the start of the archive.");
    return true;
}

static struct cache_key key_of(struct daily daily)
{
    struct cache_key key = {0};
    memcpy(key.bytes, &daily, sizeof daily);
    return key;
}

static bool reply_daily(struct call *call, struct daily daily, bool is_sealed)
{
    json_t *json = wire_stored_puzzle(call->puzzle);
    if (is_sealed)
        json_object_del(json, "islands");
    json_t *occasion =
        json_pack("{so so sb}", "date", wire_date(daily.day), "next_at",
                  wire_second(calendar_start_of(daily.day + 1)), "sealed", is_sealed);
    return reply_json(call, 200, wire_merged(json, occasion));
}

/* Its age is counted from the end of this second, for which the reply is also kept here. */
static bool reply_public_daily(struct call *call, struct daily daily)
{
    if (!reply_daily(call, daily, false))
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

static bool reply_sealed_daily(struct call *call, struct daily daily)
{
    return identify_if_offered(call) &&
           reply_daily(call, daily, !games_latest(call->tx, call->player.id, call->puzzle->id));
}

static handler store_daily;

static bool load_daily(struct call *call)
{
    struct daily daily;
    if (!read_daily(call, &daily))
        return false;
    int64_t id = dailies_puzzle(call->tx, daily);
    if (!id) {
        call->daily = daily;
        return draft_then(call, order_for_daily(daily), store_daily);
    }
    if (!call_load_puzzle(call, id))
        return false;
    if (call->is_admin)
        return reply_daily(call, daily, false);
    if (puzzles_visibility(call->tx, id, call_occasion(call)) == PUZZLE_PUBLIC)
        return reply_public_daily(call, daily);
    return reply_sealed_daily(call, daily);
}

/* If another request was quicker, its puzzle is the daily, and ours is dropped. */
static bool store_daily(struct call *call)
{
    if (!call->puzzle)
        return fail_exhausted(call);
    supply_store_daily(call->tx, call->daily, call->puzzle);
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

/* A published date lies ahead again once the clock is set back, or the zone moved west. */
static bool read_future_daily(struct call *call)
{
    return read_daily(call, &call->daily) &&
           ((call->daily.day > call_today(call) && !dailies_was_played(call->tx, call->daily)) ||
            fail(call, PROBLEM_DAILY_PUBLISHED, "Only a future daily can be replaced."));
}

static bool swap_daily(struct call *call)
{
    if (!read_future_daily(call))
        return false;
    if (call->puzzle)
        dailies_withdraw(call->tx, call->daily);
    return store_daily(call);
}

bool replace_daily(struct call *call)
{
    return read_future_daily(call) && draft_then(call, order_for_daily(call->daily), swap_daily);
}
