/* A thread that finishes the sweeps which bans, unbans and deletions leave behind, also those of
 * another daemon or of one that crashed. server/game/moderation.h says what a sweep is. */
#ifndef SERVER_WORK_SWEEPER_H
#define SERVER_WORK_SWEEPER_H

#include "db/db.h"

struct sweeper;

struct sweeper *sweeper_start(struct db *db, int interval_ms); /* NULL on failure */

/* Makes it look for a sweep at once. Both take NULL. */
void sweeper_nudge(struct sweeper *sweeper);
void sweeper_stop(struct sweeper *sweeper);

#endif
