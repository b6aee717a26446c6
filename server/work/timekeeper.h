/* Watches the system's clock on a thread of its own, and logs its steps; see game/clock.h. */
#ifndef SERVER_WORK_TIMEKEEPER_H
#define SERVER_WORK_TIMEKEEPER_H

#include "server/game/clock.h"
#include "server/work/ticker.h"

/* Takes the first look before it returns. The watch has joined, and must outlive the ticker. NULL
 * on failure. */
struct ticker *timekeeper_start(struct clock_watch *watch);

#endif
