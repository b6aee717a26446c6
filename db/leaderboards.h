/* The entries of leaderboards and standings, which follow from the games that rank.
 *
 * A puzzle's board has that puzzle's ID; standings have negative IDs. db/pages.h reads boards.
 */
#ifndef DB_LEADERBOARDS_H
#define DB_LEADERBOARDS_H

#include "db/base/days.h"
#include "db/games.h"

/* A place in a board's order: by key, then the earlier finish, then the earlier player. */
struct position {
    int64_t key, finished_at, player;
};

/* What a player has on one board. */
struct totals {
    int solved;
    int64_t score_ms;
};

int64_t leaderboard_of_standings(enum period period, int day, int size);
struct totals leaderboard_totals(int64_t board, int64_t key);

/* Enters a game that has come to rank on its boards, or takes off one that no longer does. The
 * game is stored as such already. */
void leaderboards_enter(struct db_tx *tx, const struct game *game);
void leaderboards_withdraw(struct db_tx *tx, const struct game *game);
void leaderboards_withdraw_player(struct db_tx *tx, int64_t player);

bool leaderboards_position(struct db_tx *tx, int64_t board, int64_t player,
                           struct position *position);

/* Adds up the games afresh, and returns how many totals on the boards differ. */
int64_t leaderboards_count_errors(struct db_tx *tx);

#endif
