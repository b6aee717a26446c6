/* The dates of the service's time zone.
 *
 * The C library keeps one zone for a whole process, so it is set once, before any thread starts.
 */
#ifndef SERVER_GAME_CALENDAR_H
#define SERVER_GAME_CALENDAR_H

#include "db/base/days.h"

/* Whether the system has a zone of this name, such as Europe/Berlin. UTC always exists. */
bool calendar_knows_zone(const char *name);
bool calendar_use_zone(const char *name);

int calendar_day(int64_t time_ms);

/* The first instant of a day; that is not 00:00 where the clocks skip midnight. */
int64_t calendar_start_of(int day);

#endif
