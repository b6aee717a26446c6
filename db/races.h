/* Races. A race's status follows from its times, so one runs out without anyone having to end it.
 *
 * Getting a race in work that writes takes its lock. Whatever changes a race announces its ID.
 */
#ifndef DB_RACES_H
#define DB_RACES_H

#include "db/games.h"

enum { MIN_RACERS = 2, MAX_RACERS = 50, MAX_OPEN_RACES = 10 };

enum race_status { RACE_WAITING, RACE_RUNNING, RACE_FINISHED };

struct racer {
    int64_t id;
    struct nameplate player;
    char game_id[ID_SIZE]; /* "" while the race waits, and then the rest is zero */
    enum game_status status;
    int progress;
    int64_t score_ms;
    bool is_ranked;
    int departed_ahead; /* players who did better, and were deleted after the race */
    int rank;           /* 0 without one */
};

struct race {
    int64_t id, puzzle;
    char public_id[ID_SIZE];
    char code[INVITATION_SIZE];
    int size;
    hashi_grade grade;
    enum race_status status;
    int64_t time_limit_ms, started_at, ends_at;
    int racer_count;
    struct racer racers[MAX_RACERS]; /* in the order of joining; the first is the maker */
};

/* Opens a lobby with its maker in it, and returns its ID. */
int64_t races_open(struct db_tx *tx, int64_t puzzle, int64_t time_limit_ms, int64_t maker);

/* False also for a race that all its players have left. */
bool races_get(struct db_tx *tx, int64_t id, struct race *race);
const struct racer *race_member(const struct race *race, int64_t player); /* or NULL */

/* Each gives an ID, or 0. */
int64_t races_id(struct db_tx *tx, const char *public_id);
int64_t races_id_by_code(struct db_tx *tx, const char *code);
int64_t races_next_of_player(struct db_tx *tx, int64_t player, int64_t after);

/* The IDs of a player's unfinished races; returns how many. */
int races_open_of_player(struct db_tx *tx, int64_t player, int64_t ids[MAX_OPEN_RACES]);

/* Tells the watchers of those races that something about the player has changed. */
void races_announce_player(struct db_tx *tx, int64_t player);

void races_add_member(struct db_tx *tx, int64_t race, int64_t player);
void races_remove_member(struct db_tx *tx, int64_t race, int64_t player);

/* Takes a player out of all their races. In a finished one, the others keep their ranks. */
void races_erase_player(struct db_tx *tx, int64_t player);

/* Starts a game for each member, all on one clock. */
void races_start(struct db_tx *tx, const struct race *race);

/* After one of its games has ended: finishes the race if that was the last. */
void races_settle(struct db_tx *tx, int64_t race);

/* The public IDs of the tokens that may watch a race; each lasts until the next, and NULL ends
 * them. */
struct sql_rows *races_list_tokens(struct db_tx *tx, int64_t race);
const char *races_next_token(struct sql_rows *rows);

/* Deletes one lobby that was opened before a time; false if there is none. */
bool races_clear_lobby(struct db_tx *tx, int64_t before);

#endif
