#include "engine/budget.h"

/* The engine has no clock. A link takes some ten nanoseconds to look at, which makes this about a
 * millisecond. */
enum { WORK_BETWEEN_QUESTIONS = 100000 };

static void set_checkpoint(struct meter *meter)
{
    uint64_t limit = meter->budget->work;
    meter->checkpoint = meter->spent + WORK_BETWEEN_QUESTIONS;
    if (limit && limit < meter->checkpoint)
        meter->checkpoint = limit;
}

struct meter hashi_meter(const hashi_budget *budget)
{
    struct meter meter = {.budget = budget, .checkpoint = UINT64_MAX};
    if (budget)
        set_checkpoint(&meter);
    return meter;
}

bool hashi_consult_budget(struct meter *meter)
{
    const hashi_budget *budget = meter->budget;
    meter->exhausted = meter->exhausted || (budget->work && meter->spent > budget->work) ||
                       (budget->should_stop && budget->should_stop(budget->context));
    if (!meter->exhausted)
        set_checkpoint(meter);
    return !meter->exhausted;
}
