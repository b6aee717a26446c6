/* The background thread that fills the reserve of game/reserve.h. It makes the square kinds at
 * once, and one of the others at each interval. */
#ifndef SERVER_WORK_RESERVER_H
#define SERVER_WORK_RESERVER_H

#include "db/db.h"

struct reserver;

struct reserver *reserver_start(struct db *db, int interval_ms); /* NULL on failure */
void reserver_stop(struct reserver *reserver);                   /* takes NULL */

/* Says, from any thread, that a puzzle was taken. Takes NULL. */
void reserver_note_taking(struct reserver *reserver);

#endif
