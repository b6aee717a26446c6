/* Private groups of players. The member of longest standing is the founder, and a league goes with
 * its last member. Getting one in work that writes takes its lock. */
#ifndef DB_LEAGUES_H
#define DB_LEAGUES_H

#include "db/players.h"

enum { MAX_LEAGUE_MEMBERS = 500, MAX_LEAGUES_OF_PLAYER = 50 };

struct league {
    int64_t id;
    char public_id[ID_SIZE];
    char name[NAME_SIZE];
    char code[INVITATION_SIZE];
    int member_count;
    int64_t founder_id;
    struct nameplate founder;
};

/* Returns the league's ID. */
int64_t leagues_found(struct db_tx *tx, const char *name, int64_t founder);
bool leagues_get(struct db_tx *tx, int64_t id, struct league *league);

/* Each gives an ID, or 0. */
int64_t leagues_id(struct db_tx *tx, const char *public_id);
int64_t leagues_id_by_code(struct db_tx *tx, const char *code);

/* The IDs of a player's leagues; returns how many. */
int leagues_of_player(struct db_tx *tx, int64_t player, int64_t ids[MAX_LEAGUES_OF_PLAYER]);

bool leagues_has_member(struct db_tx *tx, int64_t league, int64_t player);
void leagues_add_member(struct db_tx *tx, int64_t league, int64_t player);
bool leagues_remove_member(struct db_tx *tx, int64_t league, int64_t player);

/* In the order of joining. */
struct sql_rows *leagues_list_members(struct db_tx *tx, int64_t league);
bool leagues_next_member(struct sql_rows *rows, struct nameplate *member);

#endif
