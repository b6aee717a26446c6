#include "server/game/leagues.h"

#include "tests/support/db/bare_db.h"
#include "tests/support/test.h"

FIXTURE(bare_db_open, bare_db_close)

static struct league league;
static int64_t ada, bo, cy;

/* Ada founds the league, and Bo and then Cy join it. */
static void gather(struct db_tx *tx)
{
    ada = bare_db_add_player(tx);
    bo = bare_db_add_player(tx);
    cy = bare_db_add_player(tx);
    ck_assert_int_eq(league_found(tx, "Kano", ada, &league), LEAGUE_OK);
    ck_assert_int_eq(league_join(tx, league.code, bo, &league), LEAGUE_OK);
    ck_assert_int_eq(league_join(tx, league.code, cy, &league), LEAGUE_OK);
}

static enum league_refusal find_as(struct db_tx *tx, int64_t player)
{
    return league_find_own(tx, league.public_id, player, &league);
}

TEST_IN_TRANSACTION(only_members_find_a_league_and_joining_twice_changes_nothing)
{
    gather(tx);
    ck_assert_int_eq(find_as(tx, bare_db_add_player(tx)), LEAGUE_NOT_FOUND);
    ck_assert_int_eq(league_join(tx, league.code, bo, &league), LEAGUE_OK);
    ck_assert_int_eq(league.member_count, 3);
    ck_assert_int_eq(league_join(tx, "NOSUCHCO", bo, &league), LEAGUE_UNKNOWN_CODE);
}

TEST_IN_TRANSACTION(only_the_founder_removes_another_member)
{
    gather(tx);
    ck_assert_int_eq(league_remove_member(tx, &league, bo, cy), LEAGUE_NOT_FOUNDER);
    ck_assert_int_eq(league_remove_member(tx, &league, ada, cy), LEAGUE_OK);
    ck_assert_int_eq(league_remove_member(tx, &league, ada, cy), LEAGUE_NO_SUCH_MEMBER);
    ck_assert_int_eq(find_as(tx, cy), LEAGUE_NOT_FOUND);
}

TEST_IN_TRANSACTION(the_next_member_becomes_the_founder_and_the_last_ends_the_league)
{
    gather(tx);
    league_erase_player(tx, ada);
    ck_assert_int_eq(find_as(tx, cy), LEAGUE_OK);
    ck_assert_int_eq(league.founder_id, bo);
    ck_assert_int_eq(league_remove_member(tx, &league, cy, cy), LEAGUE_OK);
    ck_assert_int_eq(league_remove_member(tx, &league, bo, bo), LEAGUE_OK);
    ck_assert_int_eq(leagues_id(tx, league.public_id), 0);
}

TEST_IN_TRANSACTION(a_league_and_a_player_each_have_a_limit)
{
    struct league other;
    gather(tx);
    for (int i = 1; i < MAX_LEAGUES_OF_PLAYER; i++)
        ck_assert_int_eq(league_found(tx, "Another", ada, &other), LEAGUE_OK);
    ck_assert_int_eq(league_found(tx, "One more", ada, &other), LEAGUE_TOO_MANY);
    while (league.member_count < MAX_LEAGUE_MEMBERS)
        ck_assert_int_eq(league_join(tx, league.code, bare_db_add_player(tx), &league), LEAGUE_OK);
    ck_assert_int_eq(league_join(tx, league.code, bare_db_add_player(tx), &league), LEAGUE_FULL);
}
