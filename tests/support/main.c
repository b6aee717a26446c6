/* Runs the tests that registered themselves. With an argument, only the test of that name. */
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The timeout only catches a hang; it leaves room for sanitizers on a busy machine. */
enum { MAX_TESTS = 256, TIMEOUT_SECONDS = 120 };

static struct {
    const TTest *test;
    int rounds;
} tests[MAX_TESTS];
static int test_count;
static SFun fixture_set_up, fixture_tear_down;

void test_register(const TTest *test, int rounds)
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].test = test;
    tests[test_count++].rounds = rounds;
}

void test_register_fixture(SFun set_up, SFun tear_down)
{
    fixture_set_up = set_up;
    fixture_tear_down = tear_down;
}

int main(int argc, char **argv)
{
    TCase *all = tcase_create("all");
    tcase_set_timeout(all, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(all, fixture_set_up, fixture_tear_down);
    for (int i = 0; i < test_count; i++)
        if (argc < 2 || strcmp(argv[1], tests[i].test->name) == 0)
            tcase_add_loop_test(all, tests[i].test, 0, tests[i].rounds);

    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, all);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    if (run == 0)
        fprintf(stderr, "%s: no test ran\n", argv[0]);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
