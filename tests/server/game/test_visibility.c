#include "server/game/visibility.h"

#include "db/sql/sql.h"
#include "tests/support/db/bare_games.h"
#include "tests/support/test.h"

FIXTURE(bare_db_open, bare_db_close)

enum contest { NONE, DAILY, WAITING_RACE, STARTED_RACE };

static const struct situation {
    enum contest contest;
    int ahead; /* a daily's days from today, or the milliseconds until a race ends */
    bool sealed_dailies;
    enum visibility visibility;
    bool stranger_may_start;
} situations[] = {
    {NONE, 0, true, PUZZLE_PUBLIC, true},           {DAILY, -1, true, PUZZLE_PUBLIC, true},
    {DAILY, 0, false, PUZZLE_PUBLIC, true},         {DAILY, 0, true, PUZZLE_SEALED, true},
    {DAILY, 1, false, PUZZLE_HIDDEN, false},        {WAITING_RACE, 0, false, PUZZLE_HIDDEN, false},
    {STARTED_RACE, 1, false, PUZZLE_SEALED, false}, {STARTED_RACE, 0, false, PUZZLE_PUBLIC, true},
};

static struct stored_puzzle *add_puzzle(struct db_tx *tx, const struct situation *situation)
{
    int day = situation->contest == DAILY ? bare_today() + situation->ahead : 0;
    struct stored_puzzle *puzzle = bare_pair(tx, day, 7);
    int64_t started_at = situation->contest == STARTED_RACE ? db_now(tx) : 0;
    if (situation->contest >= WAITING_RACE)
        sql_run(tx,
                "INSERT INTO races (public_id, code, puzzle, time_limit_ms, created_at, started_at,"
                " ends_at) VALUES ('race', 'code', $1, 1, 1, $2, $3)",
                sql_int(puzzle->id), sql_int_or_null(started_at),
                sql_int_or_null(started_at ? started_at + situation->ahead : 0));
    return puzzle;
}

static bool check_situation(struct db_tx *tx, void *index)
{
    const struct situation *situation = &situations[*(int *)index];
    const struct rules rules = {.sealed_dailies = situation->sealed_dailies};
    struct stored_puzzle *puzzle = add_puzzle(tx, situation);
    int64_t id = puzzle->id, stranger = bare_db_add_player(tx), starter = bare_db_add_player(tx);
    games_add(tx, (struct new_game){starter, puzzle, .attempt = 1});
    bool is_public = situation->visibility == PUZZLE_PUBLIC;
    bool is_hidden = situation->visibility == PUZZLE_HIDDEN;

    ck_assert_int_eq(visibility_of(tx, &rules, id), situation->visibility);
    ck_assert_int_eq(visibility_find(tx, &rules, puzzle->public_id, 0), is_hidden ? 0 : id);
    ck_assert_int_eq(visibility_find(tx, &rules, puzzle->public_id, VIEWER_ADMIN), id);
    ck_assert(visibility_shows_clues(tx, &rules, id, VIEWER_ADMIN));
    ck_assert(visibility_helps_viewer(tx, &rules, puzzle, VIEWER_ADMIN));
    ck_assert_int_eq(visibility_shows_clues(tx, &rules, id, stranger), is_public);
    ck_assert_int_eq(visibility_shows_clues(tx, &rules, id, starter), !is_hidden);
    ck_assert_int_eq(visibility_allows_start(tx, &rules, id, stranger),
                     situation->stranger_may_start);
    ck_assert_int_eq(visibility_allows_start(tx, &rules, id, starter), !is_hidden);

    struct stored_puzzle *turned = bare_db_add_puzzle(tx, "1/./1"), *twin = bare_pair(tx, 0, 7);
    ck_assert_int_eq(visibility_allows_help(tx, &rules, turned), is_public || is_hidden);
    ck_assert_int_eq(visibility_public_twin(tx, &rules, puzzle), is_public ? id : twin->id);
    stored_puzzle_release(puzzle);
    stored_puzzle_release(turned);
    stored_puzzle_release(twin);
    return false;
}

TEST_EACH(the_contest_and_the_time_decide_who_may_see_start_and_get_help, LENGTH(situations))
{
    ck_assert_int_eq(db_write(bare_db, check_situation, &_i), DB_DECLINED);
}
END_TEST
