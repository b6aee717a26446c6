/* Makes the coming dailies, and refills the stock of the standard kinds, in the background. */
#ifndef SERVER_WORK_KEEPER_H
#define SERVER_WORK_KEEPER_H

#include "server/work/supply.h"

enum { STANDARD_KIND_COUNT = STANDARD_SIZE_COUNT * (HASHI_HARD + 1) };

struct kind standard_kind(int index);

struct keeper;

struct keeper *keeper_start(struct db *db, int interval_ms); /* NULL on failure */
void keeper_stop(struct keeper *keeper);                     /* takes NULL */

/* Says, from any thread, that a puzzle was handed out: another is added, up to the kind's cap.
 * Takes NULL. */
void keeper_note_draw(struct keeper *keeper, struct kind kind);

#endif
