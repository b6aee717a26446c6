/* Keeps durations true, and the date right, whatever the system's clock does.
 *
 * The service's clock (db_clock) runs with the machine's uptime, so it never steps. Every stored
 * time is on it. The system's clock is this machine's on SQLite, and the server's on PostgreSQL.
 * How far that is ahead of the service's clock is the skew, and a sudden change of the skew is a
 * step.
 *
 * Each daemon compares the two clocks once a second, and keeps a note in the database. By the note
 * a daemon that starts goes on with the clock of those before and beside it: from the uptime if the
 * note is from the same boot of the same machine, and else from the system's clock less the skew.
 *
 * Dates come from calendar.h. It follows a step once that has stood for a minute. A daemon that
 * starts cannot know how long a step has stood, and follows it at once.
 */
#ifndef SERVER_GAME_CLOCK_H
#define SERVER_GAME_CLOCK_H

#include "db/clocks.h"

enum {
    CLOCK_WATCH_INTERVAL_MS = 1000,
    CLOCK_STEP_STANDS_MS = 60 * 1000,
    /* All daemons have read a step of the calendar by the time that it takes effect. */
    CLOCK_STEP_NOTICE_MS = 3 * CLOCK_WATCH_INTERVAL_MS,
    CLOCK_NOTE_INTERVAL_MS = 60 * 1000,
};

/* One process's view. Set db, and zero the rest. */
struct clock_watch {
    struct db *db;
    char boot_id[BOOT_ID_SIZE]; /* only tests set it */
    int64_t skew;               /* as last seen */
    int64_t calendar_skew;
    bool has_written;
    struct calendar_step unsaved; /* which clock_join has made; since is 0 if there is none */
};

/* By how much each has stepped since the last call, for the log. */
struct clock_news {
    int64_t system_step_ms, calendar_step_ms;
};

/* Sets this process's clock and calendar from the database, and writes nothing. Every command that
 * uses times calls it once. False if the database cannot be read. */
bool clock_join(struct clock_watch *watch);

/* A daemon calls this after clock_join, and then at the interval. What fails is left for the next
 * call. */
struct clock_news clock_watch(struct clock_watch *watch);

#endif
