/* `gadoji check` on a database that is being served, sound and with each kind of damage. */
#include <unistd.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

static void set_up(void)
{
    serve();
    struct caller ada = new_player("Ada"), bo = new_player("Bo");
    solve_in(ada, daily_of(NULL, 5), SECONDS(10));
    solve_in(bo, daily_of(NULL, 5), SECONDS(20));
    send_to(ada, new_game(ada, imported(FOUR_ISLANDS)), "/moves",
            "{'from': 0, 'to': 1, 'count': 1}");
    json_t *given_up = new_game(bo, imported(SEVEN_ISLANDS));
    send_to(bo, given_up, "/restart", NULL);
    send_to(bo, given_up, "/undo", NULL);
    send_to(bo, given_up, "/abandon", NULL);
}

FIXTURE(set_up, stop_serving)

static struct program_result check(void)
{
    return RUN_PROGRAM(NULL, "check", "--db", served_config().database);
}

TEST(a_sound_database_is_counted)
{
    assert_program(check(), 0, "sound: 3 puzzles, 4 games, 8 entries", "");
}
END_TEST

#define OF_ADA " WHERE player = (SELECT id FROM players WHERE name = 'Ada')"

static const struct {
    const char *statement, *finding;
} damages[] = {
    {"UPDATE puzzles SET clues = 'nonsense' WHERE width = 3", "clues cannot be read"},
    {"UPDATE puzzles SET solution = (SELECT board FROM games WHERE ended_at IS NULL) WHERE width = "
     "3",
     "does not solve it"},
    {"UPDATE puzzles SET solution = shape WHERE width = 3", "does not solve it"},
    {"UPDATE puzzles SET shape = solution WHERE width = 3", "stored shape"},
    {"UPDATE puzzles SET grade = 9 WHERE width = 3", "stored size or grade"},
    {"UPDATE puzzles SET height = 4 WHERE width = 3", "stored size or grade"},
    {"UPDATE games SET score_ms = 1, unranked_reason = 1 WHERE ended_at IS NULL",
     "games whose board"},
    {"UPDATE games SET board = (SELECT solution FROM puzzles WHERE id = puzzle)",
     "games whose board"},
    {"UPDATE games SET open_block = NULL WHERE ended_at IS NULL", "history has gaps"},
    {"UPDATE games SET open_block = substr(open_block, 1, length(open_block) - 1) WHERE seq = 2",
     "history has gaps"},
    {"UPDATE players SET games_solved = 9", "records that differ"},
    {"DELETE FROM times WHERE kind > 0", "records that differ"},
    {"UPDATE records SET middle_ms = 1", "records that differ"},
    {"UPDATE games SET score_ms = score_ms + 1" OF_ADA, "totals on boards"},
    {"UPDATE games SET hidden = 1" OF_ADA, "totals on boards"},
    {"UPDATE players SET banned = 1 WHERE name = 'Ada'", "totals on boards"},
    {"DELETE FROM entries" OF_ADA " AND board > 0", "totals on boards"},
    {"DELETE FROM entries WHERE board = (SELECT min(board) FROM entries)", "totals on boards"},
    {"UPDATE entries SET hints_used = 1 WHERE board > 0", "totals on boards"},
    {"UPDATE entries SET hints_used = 1 WHERE board < 0", "totals on boards"},
    {"UPDATE rank_counts SET entries = entries + 1 WHERE board > 0 AND shift = 0", "rank counts"},
    {"DELETE FROM rank_counts WHERE board < 0 AND shift = 0", "rank counts"},
    {"UPDATE puzzle_counts SET solved = solved + 1", "counts by puzzle or date"},
    {"UPDATE day_counts SET started = 0", "counts by puzzle or date"},
    {"UPDATE players SET name = 'Cy' WHERE name = 'Ada'", "search keys"},
    {"INSERT INTO events (type, at, subject, name, day, value) VALUES (99, 1, '', '', 0, 0)",
     "events that are"},
    {"INSERT INTO events (type, at, subject, name, day, value)"
     " SELECT 0, 1, public_id, '', 0, 0 FROM games WHERE score_ms IS NOT NULL",
     "events that are"},
};

TEST_EACH(each_kind_of_damage_is_named, LENGTH(damages))
{
    stored_number(damages[_i].statement);
    assert_program(check(), 1, "", damages[_i].finding);
}
END_TEST

TEST(a_missing_database_is_not_made)
{
    const char *path = scratch_file("missing.db");
    assert_program(RUN_PROGRAM(NULL, "check", "--db", path), 1, "", path);
    ck_assert_int_ne(access(path, F_OK), 0);
}
END_TEST
