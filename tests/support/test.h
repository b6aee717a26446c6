/* Check, with tests that register themselves, so that none can be written and never run.
 *
 * Each test_*.c file is a program of its own, and each test runs in a process of its own.
 */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

void test_register(const TTest *test, int rounds);
void test_register_fixture(SFun set_up, SFun tear_down);

/* A test that runs once for each _i from 0 up to rounds. */
#define TEST_EACH(name, rounds)                                    \
    static const TTest *name;                                      \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        test_register(name, rounds);                               \
    }                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* Runs around each test of the file, in the test's process. */
#define FIXTURE(set_up, tear_down)                                   \
    __attribute__((constructor)) static void register_##set_up(void) \
    {                                                                \
        test_register_fixture(set_up, tear_down);                    \
    }

#endif
