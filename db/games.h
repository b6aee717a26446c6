/* Games. Work that changes one holds its player's lock. db/changes.h alters the board. */
#ifndef DB_GAMES_H
#define DB_GAMES_H

#include "db/players.h"
#include "db/puzzles.h"
#include "db/stock.h"

enum { MAX_OPEN_GAMES = 200, MAX_IDLE_DAYS = 30 };

enum game_status { GAME_PLAYING, GAME_SOLVED, GAME_ABANDONED, GAME_STATUS_COUNT };

/* Why a solved game does not rank. Up to TOO_FAST it is decided by the solve, and stored. */
enum unranked_reason {
    RANKED,
    UNRANKED_REPLAY,
    UNRANKED_LATE,
    UNRANKED_TOO_FAST,
    UNRANKED_HIDDEN,
    UNRANKED_BANNED,
};

/* What is settled when a game is solved. */
struct result {
    int64_t score_ms;
    bool on_time; /* of a daily */
    enum unranked_reason reason;
};

struct game {
    int64_t id, player, puzzle;
    char public_id[ID_SIZE], puzzle_id[ID_SIZE];
    struct kind kind;
    int daily_day; /* 0 unless the puzzle is a daily */
    int attempt;   /* 1 for the player's first game of the puzzle */

    int64_t race, deadline; /* 0 outside a race */
    char race_id[ID_SIZE];

    enum game_status status;
    int64_t started_at, ended_at;
    int active_day; /* of the last change, in UTC */
    int hints_used;
    struct result result;
    bool hidden, player_banned;

    int seq, history_size, undo_top, redo_top;
    int progress; /* bridges built, in percent of those that the clues ask for */
    int link_count;
    uint8_t board[HASHI_MAX_LINKS];
};

/* A game's enum game_status in SQL, for a row g and the time in $1. A race's game is abandoned
 * from its deadline on, without any write. */
#define GAME_STATUS_SQL                        \
    " CASE WHEN g.score_ms IS NOT NULL THEN 1" \
    " WHEN g.ended_at IS NOT NULL OR g.deadline <= $1 THEN 2 ELSE 0 END "

/* Whether the game g of the player o ranks: game_ranks in SQL. */
#define GAME_RANKS_SQL \
    " (g.score_ms IS NOT NULL AND g.unranked_reason = 0 AND g.hidden = 0 AND o.banned = 0) "

/* Starts a game, and returns its ID. race and deadline may be 0. */
int64_t games_start(struct db_tx *tx, int64_t player, const struct stored_puzzle *puzzle,
                    int64_t race, int64_t deadline);

bool games_get(struct db_tx *tx, int64_t id, struct game *game);
bool games_find(struct db_tx *tx, const char *public_id, struct game *game);

/* The ID of the player's latest game of a puzzle; 0 if there is none. */
int64_t games_latest(struct db_tx *tx, int64_t player, int64_t puzzle);
int games_count_open(struct db_tx *tx, int64_t player);

struct game_filter {
    int64_t player;
    int64_t before;          /* only games with lower IDs */
    int64_t puzzle;          /* 0 for any */
    enum game_status status; /* GAME_STATUS_COUNT for any */
    int limit;
};

/* Newest first. */
struct sql_rows *games_list(struct db_tx *tx, struct game_filter filter);
bool games_next(struct sql_rows *rows, struct game *game);

/* Counts a hint, unless the last one was for the same board. */
void games_count_hint(struct db_tx *tx, struct game *game, const uint8_t *board);

/* These two store the end of a game alone; db/endings.h also does what follows from it. */
void games_mark_solved(struct db_tx *tx, struct game *game, struct result result);
void games_mark_abandoned(struct db_tx *tx, struct game *game);

/* Whether a solved game ranks at present, and if not, why. */
enum unranked_reason game_standing(const struct game *game);
bool game_ranks(const struct game *game); /* it is solved, and RANKED */

/* Up to its end, or else up to now; never negative, even if the clock was set back. */
int64_t game_elapsed_ms(const struct game *game, int64_t now);

#endif
