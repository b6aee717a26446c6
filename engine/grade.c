/* The grades: their names, and which one a puzzle has. */
#include "engine/hashi.h"

#include <string.h>

#include "engine/logic/closure.h"

static const char *const names[] = {"easy", "medium", "hard", "extreme"};

const char *hashi_grade_name(hashi_grade grade)
{
    return names[grade];
}

bool hashi_grade_named(const char *name, hashi_grade *grade)
{
    for (hashi_grade each = HASHI_EASY; each <= HASHI_EXTREME; each++) {
        if (strcmp(name, names[each]) == 0) {
            *grade = each;
            return true;
        }
    }
    return false;
}

hashi_status hashi_difficulty(const hashi_puzzle *puzzle, const hashi_budget *budget,
                              hashi_grade *grade)
{
    struct meter meter = hashi_meter(budget);
    struct bounds bounds;
    hashi_status status = HASHI_NO_MEMORY;
    if (hashi_bounds_init(&bounds, puzzle->island_count, &meter)) {
        hashi_bounds_load(&bounds, puzzle, NULL);
        *grade = hashi_close(&bounds, HASHI_HARD);
        status = meter.exhausted ? HASHI_OUT_OF_BUDGET : HASHI_OK;
    }
    hashi_bounds_release(&bounds);
    return status;
}
