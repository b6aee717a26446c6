/* An announcement only marks a race as stale. Our thread then reads it once for all who
 * watch, so a burst of moves costs one read, and every event is a whole and committed state.
 *
 * Watched races are also read when their time is up, and every few seconds, which catches what is
 * not announced: a renamed player, or a move on another daemon that shares a SQLite file.
 *
 * Other threads only put races and watchers at the heads of lists, and our thread alone
 * unlinks them. So it may walk on from a head that it has read without holding the lock.
 */
#include "server/work/race_streams.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/wire/race.h"
#include "server/work/ticker.h"

enum { BUCKETS = 256, TICK_MS = 500, TICKS_BETWEEN_READS = 6 };

struct watcher {
    struct watcher *next;
    struct http_stream *stream;
    int64_t player;
    char token_id[ID_SIZE];
    struct digest last_sent;
    bool is_admitted, is_done;
};

struct watched_race {
    struct watched_race *next;
    int64_t id;
    struct watcher *watchers;
    bool is_stale;
    int64_t read_at, ends_at;
};

struct race_streams {
    pthread_mutex_t lock;
    struct db *db;
    struct ticker *ticker; /* NULL unless it runs */
    struct watched_race *buckets[BUCKETS];
};

struct reading {
    int64_t id;
    struct watcher *watchers; /* those who came before the read began */
    bool exists;
    struct race race;
};

static bool read_race(struct db_tx *tx, void *context)
{
    struct reading *reading = context;
    reading->exists = race_get(tx, reading->id, &reading->race);
    for (struct watcher *watcher = reading->watchers; watcher; watcher = watcher->next)
        watcher->is_admitted = false;
    struct sql_rows *tokens = races_list_tokens(tx, reading->id);
    for (const char *token; (token = races_next_token(tokens));)
        for (struct watcher *watcher = reading->watchers; watcher; watcher = watcher->next)
            watcher->is_admitted |= strcmp(watcher->token_id, token) == 0;
    return true;
}

static void tell_watchers(const struct reading *reading)
{
    struct race_event event = {0};
    if (reading->exists && !race_event_prepare(&event, &reading->race))
        return;
    for (struct watcher *watcher = reading->watchers; watcher; watcher = watcher->next) {
        bool may_see = reading->exists && watcher->is_admitted;
        if (may_see && memcmp(&watcher->last_sent, &event.state, sizeof event.state) != 0)
            http_stream_send(watcher->stream,
                             race_event_for(&event, &reading->race, watcher->player));
        watcher->last_sent = event.state;
        watcher->is_done = !may_see || reading->race.status == RACE_FINISHED;
    }
    race_event_free(&event);
}

static bool is_due(const struct watched_race *watched, int64_t now)
{
    return watched->is_stale || (watched->ends_at && now >= watched->ends_at) ||
           llabs(now - watched->read_at) >= TICK_MS * TICKS_BETWEEN_READS;
}

static void drop_watchers(struct watched_race *watched, bool all)
{
    for (struct watcher **link = &watched->watchers, *watcher; (watcher = *link);) {
        if (all || watcher->is_done || http_stream_is_gone(watcher->stream)) {
            *link = watcher->next;
            http_stream_close(watcher->stream);
            free(watcher);
        } else {
            link = &watcher->next;
        }
    }
}

/* Called with the lock held, which it lets go of meanwhile. A failed read is tried again at the
 * next tick. */
static void refresh(struct race_streams *streams, struct watched_race *watched, int64_t now)
{
    struct reading reading = {.id = watched->id, .watchers = watched->watchers};
    watched->is_stale = false;
    pthread_mutex_unlock(&streams->lock);
    bool was_read = db_read(streams->db, read_race, &reading) == DB_OK;
    if (was_read)
        tell_watchers(&reading);
    pthread_mutex_lock(&streams->lock);
    watched->is_stale |= !was_read;
    watched->read_at = now;
    watched->ends_at = reading.race.ends_at;
    drop_watchers(watched, false);
}

static void drop_unwatched(struct watched_race **link)
{
    for (struct watched_race *watched; (watched = *link);) {
        if (watched->watchers) {
            link = &watched->next;
        } else {
            *link = watched->next;
            free(watched);
        }
    }
}

static bool refresh_due_races(void *context)
{
    struct race_streams *streams = context;
    int64_t now = db_clock(streams->db);
    pthread_mutex_lock(&streams->lock);
    for (int i = 0; i < BUCKETS; i++) {
        for (struct watched_race *watched = streams->buckets[i]; watched; watched = watched->next)
            if (is_due(watched, now))
                refresh(streams, watched, now);
        drop_unwatched(&streams->buckets[i]);
    }
    pthread_mutex_unlock(&streams->lock);
    return false;
}

static struct watched_race *find_race(struct race_streams *streams, int64_t race)
{
    struct watched_race *watched = streams->buckets[race % BUCKETS];
    while (watched && watched->id != race)
        watched = watched->next;
    return watched;
}

static void mark_stale(struct race_streams *streams, struct watched_race *watched)
{
    watched->is_stale = true;
    if (streams->ticker)
        ticker_nudge(streams->ticker);
}

void race_streams_announce(struct race_streams *streams, int64_t race)
{
    pthread_mutex_lock(&streams->lock);
    struct watched_race *watched = find_race(streams, race);
    if (watched)
        mark_stale(streams, watched);
    for (int i = 0; race == DB_ANY_TOPIC && i < BUCKETS; i++)
        for (watched = streams->buckets[i]; watched; watched = watched->next)
            mark_stale(streams, watched);
    pthread_mutex_unlock(&streams->lock);
}

int race_streams_count(struct race_streams *streams, int64_t player)
{
    int count = 0;
    pthread_mutex_lock(&streams->lock);
    for (int i = 0; i < BUCKETS; i++)
        for (struct watched_race *watched = streams->buckets[i]; watched; watched = watched->next)
            for (struct watcher *watcher = watched->watchers; watcher; watcher = watcher->next)
                count += watcher->player == player && !http_stream_is_gone(watcher->stream);
    pthread_mutex_unlock(&streams->lock);
    return count;
}

static struct watched_race *watch_race(struct race_streams *streams, int64_t race)
{
    struct watched_race *watched = find_race(streams, race);
    if (!watched && (watched = calloc(1, sizeof *watched))) {
        watched->id = race;
        watched->next = streams->buckets[race % BUCKETS];
        streams->buckets[race % BUCKETS] = watched;
    }
    return watched;
}

void race_streams_add(struct race_streams *streams, struct http_stream *stream, int64_t race,
                      int64_t player, const char *token_id)
{
    pthread_mutex_lock(&streams->lock);
    struct watched_race *watched = watch_race(streams, race);
    struct watcher *watcher = watched ? malloc(sizeof *watcher) : NULL;
    if (watcher) {
        *watcher = (struct watcher){.next = watched->watchers, .stream = stream, .player = player};
        snprintf(watcher->token_id, sizeof watcher->token_id, "%s", token_id);
        watched->watchers = watcher;
        mark_stale(streams, watched);
    } else {
        http_stream_close(stream);
    }
    pthread_mutex_unlock(&streams->lock);
}

struct race_streams *race_streams_new(void)
{
    struct race_streams *streams = calloc(1, sizeof *streams);
    if (streams)
        pthread_mutex_init(&streams->lock, NULL);
    return streams;
}

bool race_streams_start(struct race_streams *streams, struct db *db)
{
    pthread_mutex_lock(&streams->lock);
    streams->db = db;
    streams->ticker = ticker_start((struct ticker_options){
        "race-streams", TICK_MS, .chore = refresh_due_races, .context = streams});
    bool runs = streams->ticker;
    pthread_mutex_unlock(&streams->lock);
    return runs;
}

void race_streams_stop(struct race_streams *streams)
{
    if (!streams)
        return;
    pthread_mutex_lock(&streams->lock);
    struct ticker *ticker = streams->ticker;
    streams->ticker = NULL;
    pthread_mutex_unlock(&streams->lock);
    ticker_stop(ticker);

    pthread_mutex_lock(&streams->lock);
    for (int i = 0; i < BUCKETS; i++) {
        for (struct watched_race *watched = streams->buckets[i]; watched; watched = watched->next)
            drop_watchers(watched, true);
        drop_unwatched(&streams->buckets[i]);
    }
    pthread_mutex_unlock(&streams->lock);
}

void race_streams_free(struct race_streams *streams)
{
    if (streams)
        pthread_mutex_destroy(&streams->lock);
    free(streams);
}
