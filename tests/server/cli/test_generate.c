#include <stdlib.h>
#include <string.h>

#include "engine/hashi.h"
#include "tests/support/service/program.h"
#include "tests/support/test.h"

#define GENERATE(...) RUN_PROGRAM(NULL, "generate", __VA_ARGS__)

static const char *const FORMATS[] = {"text", "json", "tatham", "puzzlink"};

/* What solve makes of a seeded batch; the caller frees the result. */
static struct program_result solved_batch(const char *format)
{
    struct program_result made = GENERATE("--size", "9x6", "--difficulty", "medium", "--count", "3",
                                          "--seed", "one", "--format", format);
    struct program_result solved = RUN_PROGRAM(made.out, "solve", "--format", "json");
    assert_program(made, 0, "", "");
    return solved;
}

TEST_EACH(each_format_gives_solve_the_same_puzzles, LENGTH(FORMATS))
{
    struct program_result expected = solved_batch("tatham"), actual = solved_batch(FORMATS[_i]);
    ck_assert_str_eq(actual.out, expected.out);
    int count = 0;
    for (char *line = strtok(expected.out, "\n"); line; line = strtok(NULL, "\n"), count++) {
        ck_assert_ptr_nonnull(strstr(line, "\"width\":9,\"height\":6"));
        ck_assert_ptr_nonnull(strstr(line, "\"difficulty\":\"medium\""));
    }
    ck_assert_int_eq(count, 3);
    program_result_free(&expected);
    assert_program(actual, 0, "", "");
}
END_TEST

TEST(one_puzzle_is_a_bare_grid_and_differs_without_a_seed)
{
    struct program_result one = GENERATE("--size=12", "--difficulty=easy");
    struct program_result other = GENERATE("--size=12", "--difficulty=easy");
    ck_assert_uint_eq(strlen(one.out), 12 * sizeof "123456789012");
    ck_assert_str_ne(one.out, other.out);
    assert_program(one, 0, "", "");
    assert_program(other, 0, "", "");
}
END_TEST

static int compare_strings(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

TEST(a_kind_runs_out_without_a_repeat)
{
    enum { MEDIUM_5X5_PUZZLES = 1833 };
    struct program_result result =
        GENERATE("--size=5", "--difficulty=medium", "--count=2000", "--seed=1", "--format=tatham");
    char *shapes[MEDIUM_5X5_PUZZLES];
    int count = 0;
    for (char *line = strtok(result.out, "\n"); line; line = strtok(NULL, "\n")) {
        hashi_puzzle *puzzle;
        ck_assert_int_lt(count, MEDIUM_5X5_PUZZLES);
        ck_assert_int_eq(hashi_read(line, strlen(line), &puzzle, NULL), HASHI_OK);
        shapes[count++] = hashi_shape(puzzle, HASHI_SAME_PICTURE);
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_eq(count, MEDIUM_5X5_PUZZLES);
    qsort(shapes, count, sizeof *shapes, compare_strings);
    for (int i = 1; i < count; i++)
        ck_assert_str_ne(shapes[i - 1], shapes[i]);
    for (int i = 0; i < count; i++)
        free(shapes[i]);
    assert_program(result, 1, "", "5x5 medium has run out: there are only 1833, not 2000");
}
END_TEST

static const char *const BAD_SIZES[] = {"4", "31", "7x", "7x31", "x7", "7x7x7", "4294967303"};

TEST_EACH(a_bad_size_is_bad_usage, LENGTH(BAD_SIZES))
{
    assert_program(GENERATE("--difficulty", "easy", "--size", BAD_SIZES[_i]), 2, "",
                   "--size must be N or WxH, each from 5 to 30");
}
END_TEST

static const char *const BAD_RATINGS[] = {"0.9", "10.1", "4.25", "4.",  ".5",
                                          "5-4", "4-",   "-4",   "4,5", ""};

TEST_EACH(a_bad_rating_is_bad_usage, LENGTH(BAD_RATINGS))
{
    assert_program(GENERATE("--size=7", "--rating", BAD_RATINGS[_i]), 2, "", "--rating");
}
END_TEST

TEST(json_has_the_rating_and_the_technique_that_were_asked_for)
{
    struct program_result result =
        GENERATE("--size=9", "--rating=4.2-4.20", "--technique=only_exit", "--format=json");
    ck_assert_ptr_nonnull(strstr(result.out, "\"difficulty\":\"medium\",\"rating\":4.2,"));
    assert_program(result, 0, "\"only_exit\"]}", "");
}
END_TEST

TEST(what_cannot_be_made_is_answered_with_what_can)
{
    assert_program(GENERATE("--size=5", "--rating=6.0-6.0"), 1, "",
                   "there is no 5x5 of rating 6.0; 5x5 reaches 1.0 to");
    assert_program(GENERATE("--size=5", "--rating=9.5"), 1, "",
                   "5x5 of rating 9.2 to 9.8 is out of reach; 5x5 reaches 1.0 to");
    assert_program(GENERATE("--size=7", "--difficulty=easy", "--technique=lookahead"), 1, "",
                   "7x7 easy with lookahead is out of reach; 7x7 with lookahead reaches 5.0 to");
    assert_program(GENERATE("--size=7", "--technique=search"), 2, "",
                   "--technique must be one of only_neighbor, capacity");
}
END_TEST

TEST(svg_holds_one_puzzle)
{
    assert_program(GENERATE("--size=7", "--difficulty=easy", "--format=svg"), 0, "<svg", "");
    assert_program(GENERATE("--size=7", "--difficulty=easy", "--format=svg", "--count=2"), 2, "",
                   "gadoji print");
}
END_TEST

TEST(the_kind_is_required)
{
    assert_program(GENERATE("--size", "7"), 2, "", "--difficulty is required");
}
END_TEST
