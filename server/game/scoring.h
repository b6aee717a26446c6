/* What a solve is worth: its score, and whether it ranks. */
#ifndef SERVER_GAME_SCORING_H
#define SERVER_GAME_SCORING_H

#include "db/games.h"

enum { HINT_PENALTY_MS = 30 * 1000 };

/* For a game in play whose board has just become the solution. */
struct result scoring_judge(const struct game *game, int64_t now, int min_ms_per_link);

#endif
