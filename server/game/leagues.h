/* Leagues: private groups of players, joined by a code.
 *
 * The member of longest standing is the founder, and a league ends when its last member leaves. To
 * a player who is not a member, a league does not exist.
 */
#ifndef SERVER_GAME_LEAGUES_H
#define SERVER_GAME_LEAGUES_H

#include "db/leagues.h"

enum { MAX_LEAGUE_MEMBERS = 500, MAX_LEAGUES_OF_PLAYER = 50 };

enum league_refusal {
    LEAGUE_OK,
    LEAGUE_NOT_FOUND,
    LEAGUE_UNKNOWN_CODE,
    LEAGUE_FULL,
    LEAGUE_TOO_MANY, /* the player is in as many leagues as one may be */
    LEAGUE_NOT_FOUNDER,
    LEAGUE_NO_SUCH_MEMBER,
};

/* Each finds a league that the player is in. The second is quicker, and gives only its ID. */
enum league_refusal league_find_own(struct db_tx *tx, const char *public_id, int64_t player,
                                    struct league *league);
enum league_refusal league_find_own_id(struct db_tx *tx, const char *public_id, int64_t player,
                                       int64_t *id);

/* Each returns how many. Members come in the order of joining. */
int league_list_own(struct db_tx *tx, int64_t player, struct league leagues[MAX_LEAGUES_OF_PLAYER]);
int league_list_members(struct db_tx *tx, const struct league *league,
                        struct nameplate members[MAX_LEAGUE_MEMBERS]);

enum league_refusal league_found(struct db_tx *tx, const char *name, int64_t founder,
                                 struct league *league);

/* Joining again changes nothing, and is no refusal. */
enum league_refusal league_join(struct db_tx *tx, const char *code, int64_t player,
                                struct league *league);

/* Any member may remove themselves, and the founder may remove anybody. */
enum league_refusal league_remove_member(struct db_tx *tx, const struct league *league,
                                         int64_t remover, int64_t member);

/* Takes a player who is being deleted out of all their leagues. */
void league_erase_player(struct db_tx *tx, int64_t player);

#endif
