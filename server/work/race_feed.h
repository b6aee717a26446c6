/* Keeps the event streams of races up to date. Any thread may call these. */
#ifndef SERVER_WORK_RACE_FEED_H
#define SERVER_WORK_RACE_FEED_H

#include "db/db.h"
#include "server/http/transport.h"

enum { MAX_STREAMS_OF_PLAYER = 32 };

struct race_feed;

/* A feed is made before its database and freed after it, since the database announces to it, and
 * it runs only in between. */
struct race_feed *race_feed_new(void);
bool race_feed_start(struct race_feed *feed, struct db *db);
void race_feed_stop(struct race_feed *feed); /* closes its streams; like free, it takes NULL */
void race_feed_free(struct race_feed *feed);

/* A race has changed, or with DB_ANY_TOPIC, any may have. */
void race_feed_announce(struct race_feed *feed, int64_t race);

int race_feed_count_streams(struct race_feed *feed, int64_t player);

/* Takes over the stream, and sends it the race now and whenever it changes. The stream ends with
 * the race, or when the token of this public ID no longer gives access to it. */
void race_feed_add(struct race_feed *feed, struct http_stream *stream, int64_t race, int64_t player,
                   const char *token_id);

#endif
