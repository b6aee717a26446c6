#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

#define IMPORT(text, ...) RUN_PROGRAM(text, "import", "--db", database, __VA_ARGS__)

static const char *database;

static void set_up(void)
{
    database = scratch_db();
}

FIXTURE(set_up, NULL)

static const char *file_of(const char *text)
{
    const char *path = scratch_file("puzzles.txt");
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_int_ge(fputs(text, file), 0);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

/* Imports one puzzle, and gives the ID that is printed before these words. */
static const char *import_one(const char *text, const char *words)
{
    struct program_result result = IMPORT(text, "-");
    const char *id = textf("%.*s", (int)strcspn(result.out, " "), result.out);
    ck_assert_str_eq(result.out, textf("%s %s stdin:1\n", id, words));
    assert_program(result, 0, "", "");
    return id;
}

static long long stored_puzzles(void)
{
    return scratch_db_execute(database, "SELECT count(*) FROM puzzles");
}

TEST(a_puzzle_keeps_its_id_in_every_format)
{
    const char *id = import_one(FOUR_ISLANDS, "added easy");
    ck_assert_str_eq(import_one("3x3m2:3a3c1a1", "known easy"), id);
    ck_assert_str_eq(import_one("https://puzz.link/p?hashi/3/3/3g3i1g1", "known easy"), id);
    ck_assert_int_eq(stored_puzzles(), 1);
}

TEST(a_turned_copy_is_another_puzzle)
{
    ck_assert_str_ne(import_one(FOUR_ISLANDS, "added easy"),
                     import_one("1.1/.../3.3", "added easy"));
}

TEST(a_puzzle_twice_in_one_file_is_stored_once)
{
    assert_program(IMPORT(FOUR_ISLANDS "\n" FOUR_ISLANDS, "-"), 0, "known easy stdin:2\n", "");
    ck_assert_int_eq(stored_puzzles(), 1);
}

TEST(good_puzzles_are_added_among_bad_ones)
{
    const char *mixed = file_of("1.2/...\n3.3/.../3.3\n3x3m3:3a3f\n2.3/.../..1\n");
    const char *missing = scratch_file("missing.txt"), *good = file_of(FOUR_ISLANDS);
    struct program_result result = IMPORT(NULL, mixed, missing, good);
    const char *complaints[] = {
        textf("%s:1: the puzzle has no solution", mixed),
        textf("%s:2: the puzzle has more than one solution", mixed),
        textf("%s:3: the variant m3", mixed),
        textf("%s: No such file", missing),
    };
    for (int i = 0; i < LENGTH(complaints); i++)
        ck_assert_msg(strstr(result.err, complaints[i]), "'%s' is not said", complaints[i]);
    ck_assert_ptr_nonnull(strstr(result.out, textf("added easy %s:4\n", mixed)));
    assert_program(result, 1, textf("added easy %s:1\n", good), "");
    ck_assert_int_eq(stored_puzzles(), 2);
}

TEST(a_puzzle_past_the_budget_is_not_stored)
{
    assert_program(IMPORT(FOUR_ISLANDS, "--max-work=1", "-"), 1, "", "raise --max-work");
    ck_assert_int_eq(stored_puzzles(), 0);
}

TEST(a_file_must_be_named)
{
    assert_program(RUN_PROGRAM(FOUR_ISLANDS, "import", "--db", database), 2, "", "FILE");
}

TEST(a_running_daemon_serves_what_is_imported)
{
    struct child_daemon child = child_daemon_start(database, NULL);
    requests_send_to(child.port);
    const char *id = import_one(FOUR_ISLANDS, "added easy");
    json_t *puzzle = EXPECT(get(NOBODY, textf("/v1/puzzles/%s", id)), 200, "{'width': 3}");
    EXPECT(post(NOBODY, puzzle_path(puzzle, "/hint"), "{'bridges': []}"), 200, "{'kind': 'build'}");
    EXPECT(post(ADMIN, "/v1/puzzles", FOUR_ISLANDS), 200, "{'id': '%s'}", id);
    json_t *daily = daily_of(NULL, 5);
    ck_assert_str_eq(import_one(dumped(daily), "known easy"), id_of(daily));
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
    assert_program(RUN_PROGRAM(NULL, "check", "--db", database), 0, "", "");
}

TEST(a_sealed_daily_is_refused)
{
    struct child_daemon child = child_daemon_start(database, STRINGS("GADOJI_DAILY=sealed"));
    requests_send_to(child.port);
    json_t *game = new_game(new_player("Ada"), daily_of(NULL, 7));
    struct program_result result = IMPORT(dumped(game), "-");
    ck_assert_str_eq(result.out, "");
    assert_program(result, 1, "", "stdin:1: the puzzle is sealed");
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
