#include "engine/budget.h"
#include "tests/support/test.h"

TEST(no_budget_and_a_zeroed_one_never_run_out)
{
    struct meter none = hashi_meter(NULL), zeroed = hashi_meter(&(hashi_budget){0});
    ck_assert(hashi_charge(&none, UINT64_MAX / 2));
    ck_assert(hashi_charge(&zeroed, UINT64_MAX / 2));
}

TEST(all_the_work_may_be_spent_and_no_more)
{
    struct meter meter = hashi_meter(&(hashi_budget){.work = 10});
    ck_assert(hashi_charge(&meter, 9));
    ck_assert(hashi_charge(&meter, 1));
    ck_assert(!hashi_charge(&meter, 1));
    ck_assert(meter.exhausted);
}

static bool stop_at_third_question(void *questions)
{
    return ++*(int *)questions == 3;
}

TEST(should_stop_is_asked_seldom_and_its_yes_is_final)
{
    int questions = 0, charges = 0;
    struct meter meter = hashi_meter(&(hashi_budget){0, stop_at_third_question, &questions});
    while (hashi_charge(&meter, 1))
        charges++;
    ck_assert_int_gt(charges, 10000);
    ck_assert(!hashi_charge(&meter, 0));
    ck_assert_int_eq(questions, 3);
}
