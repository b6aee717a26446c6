/* Clearing what players have walked away from: idle and overdue games, old lobbies, and expired
 * link codes and retry keys. It also brings the feed up to date, and clears its old events. */
#ifndef SERVER_GAME_CLEANUP_H
#define SERVER_GAME_CLEANUP_H

#include "db/db.h"

/* Clears one thing, so that no player's move waits long behind it. True if there may be more. */
bool cleanup_step(struct db_tx *tx);

#endif
