/* Makes the coming dailies, and refills the stock of the standard kinds, in the background. */
#ifndef SERVER_WORK_RESTOCKER_H
#define SERVER_WORK_RESTOCKER_H

#include "server/game/stock.h"

struct restocker;

struct restocker *restocker_start(struct db *db, int interval_ms); /* NULL on failure */
void restocker_stop(struct restocker *restocker);                  /* takes NULL */

/* Says, from any thread, that a puzzle was handed out: another is added, up to the kind's cap.
 * Takes NULL. */
void restocker_note_draw(struct restocker *restocker, struct kind kind);

#endif
