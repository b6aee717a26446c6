/* What the times of the service's clock are in UTC, and as dates of the service's time zone.
 *
 * A "time" is on the service's clock, and "utc" is milliseconds since 1970. They are equal until
 * the system's clock steps; clock.h decides when the calendar follows such a step. A time that is
 * past keeps the date which it had.
 *
 * The C library keeps one zone for a whole process, so there is one calendar too. The zone is set
 * before any thread starts. Any thread may use the rest.
 */
#ifndef SERVER_GAME_CALENDAR_H
#define SERVER_GAME_CALENDAR_H

#include "db/base/days.h"
#include "db/clocks.h"

/* Whether the system has a zone of this name, such as Europe/Berlin. UTC always exists. */
bool calendar_knows_zone(const char *name);
bool calendar_use_zone(const char *name);

/* For a message about a zone that the system lacks. */
#define CALENDAR_ZONE_ADVICE                                                            \
    "zones come from the package tzdata, and old names such as Asia/Calcutta may need " \
    "tzdata-legacy"

int calendar_day(int64_t time);
int calendar_day_of_utc(int64_t utc);

/* The time at which a day starts; that is not 00:00 where the clocks skip midnight. */
int64_t calendar_start_of(int day);

int64_t calendar_utc(int64_t time);

/* Of an instant that came twice, the later time. Of one that was skipped, the time of that step. */
int64_t calendar_time_of_utc(int64_t utc);

/* For clock.c. A step must be later than the last; adding fails only if memory ran out. */
bool calendar_add_step(struct calendar_step step);
struct calendar_step calendar_last_step(void); /* zeroed if there is none */
void calendar_forget_steps(void);

#endif
