/* Hiding a score, banning a player and deleting one, each with all that follows for leaderboards,
 * leagues and races. The caller holds the player's lock. */
#ifndef SERVER_GAME_MODERATION_H
#define SERVER_GAME_MODERATION_H

#include "db/games.h"

void moderation_hide(struct db_tx *tx, struct game *game, bool hidden);
void moderation_ban(struct db_tx *tx, struct player *player, bool banned);

/* Deletes the player with their tokens, games, entries and memberships. Puzzles that they imported
 * stay, as nobody's. */
void moderation_erase(struct db_tx *tx, const struct player *player);

#endif
