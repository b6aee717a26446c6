/* Taking scores and players off the boards, and putting them back. The caller holds the player's
 * lock. */
#ifndef DB_MODERATION_H
#define DB_MODERATION_H

#include "db/games.h"

void moderation_hide(struct db_tx *tx, struct game *game, bool hidden);
void moderation_ban(struct db_tx *tx, struct player *player, bool banned);

/* Deletes the player with their tokens, games, entries and memberships. Puzzles that they imported
 * stay, as nobody's. */
void moderation_erase(struct db_tx *tx, const struct player *player);

#endif
