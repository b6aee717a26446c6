/* The names of the grades. */
#include "engine/hashi.h"

#include <string.h>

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
