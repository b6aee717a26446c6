/* Hiding a score, banning a player and deleting one, each with all that follows for leaderboards,
 * records, leagues and races.
 *
 * A ban or a deletion shuts the player out at once. The rest grows with their history, so it is
 * left to a sweep: a row of small transactions, each of which stores how far it has come. Whoever
 * starts a sweep may run it, and a daemon runs any that it finds, so a crash only delays one.
 *
 *     SWEEP_WITHDRAW   takes them off every leaderboard; then ENTER follows, if the ban was lifted
 *     SWEEP_ENTER      puts their games back on
 *     SWEEP_ERASE      takes them off, and deletes all that is theirs, and at last their row
 */
#ifndef SERVER_GAME_MODERATION_H
#define SERVER_GAME_MODERATION_H

#include "db/games.h"

/* For these four, the caller holds the player's lock. */
void moderation_hide(struct db_tx *tx, struct game *game, bool hidden);
void moderation_ban(struct db_tx *tx, struct player *player, bool banned);

/* Their name, external ID, tokens and memberships go at once. Puzzles that they imported stay, as
 * nobody's. */
void moderation_erase(struct db_tx *tx, struct player *player);
void moderation_erase_by_admin(struct db_tx *tx, struct player *player);

/* Does one batch of a player's sweep, if they have one, and returns whether there is more. */
bool moderation_sweep(struct db_tx *tx, int64_t player);

#endif
