#include "server/game/feed.h"

#include "db/base/days.h"
#include "server/game/races.h"

enum { EVENTS_PER_BATCH = 200, MAX_EXPORTED_EVENTS = 10000 };

static int64_t oldest_time_kept(struct db_tx *tx)
{
    return db_now(tx) - (int64_t)FEED_DAYS * MS_PER_DAY;
}

void feed_add(struct db_tx *tx, struct event_facts facts)
{
    events_add(tx, facts);
    db_announce_often(tx, FEED_TOPIC);
}

bool feed_is_behind(struct db_tx *tx)
{
    return events_are_pending(tx) || races_unreported(tx);
}

bool feed_catch_up(struct db_tx *tx)
{
    bool found_race = race_report_overdue(tx);
    return events_publish(tx, EVENTS_PER_BATCH) == EVENTS_PER_BATCH || found_race;
}

bool feed_read(struct db_tx *tx, struct feed_request *request, struct event_page *page)
{
    int64_t last = events_last_id(tx);
    if (request->place > last)
        return false;
    if (request->place == FEED_PRESENT)
        request->place = request->newest_first ? 0 : last;
    struct event_filter filter = {
        .types = request->types,
        .personal_types =
            EVENT_TYPE_SET_OF(EVENT_GAME_SOLVED) | EVENT_TYPE_SET_OF(EVENT_PLAYER_CREATED),
        .after = request->newest_first ? 0 : request->place,
        .before = request->newest_first && request->place ? request->place : last + 1,
        .since = oldest_time_kept(tx),
        .newest_first = request->newest_first,
        .limit = request->limit,
    };
    events_read(tx, filter, page);
    if (page->count < request->limit && !request->newest_first)
        request->place = last;
    else if (page->count > 0)
        request->place = page->events[page->count - 1].id;
    return true;
}

bool feed_may_grow(const struct feed_request *request)
{
    return !request->newest_first || request->place == 0;
}

struct sql_rows *feed_of_player(struct db_tx *tx, const struct player *player)
{
    return events_of_player(tx, player->plate.id, oldest_time_kept(tx), MAX_EXPORTED_EVENTS);
}

bool feed_clear_old(struct db_tx *tx)
{
    return events_delete_old(tx, oldest_time_kept(tx), EVENTS_PER_BATCH);
}
