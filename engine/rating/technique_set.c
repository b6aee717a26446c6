#include "engine/rating/technique_set.h"

#include <string.h>

#include "engine/logic/techniques.h"

enum { SET_BITS = 32 };

/* NULL if nothing has this bit. */
static const char *name_of(int bit)
{
    if (bit >= PATTERN_BITS && bit < PATTERN_BITS + HASHI_PATTERN_COUNT)
        return hashi_pattern_name((hashi_pattern)(bit - PATTERN_BITS));
    return bit < HASHI_TECHNIQUE_COUNT ? hashi_technique_name((hashi_technique)bit) : NULL;
}

hashi_technique_set hashi_technique_set_named(const char *name)
{
    for (int bit = 0; bit < SET_BITS; bit++)
        if (name_of(bit) && strcmp(name_of(bit), name) == 0)
            return (hashi_technique_set)1 << bit;
    return 0;
}

const char *hashi_technique_set_next(hashi_technique_set *rest)
{
    const char *name = NULL;
    for (; *rest && !name; *rest &= *rest - 1)
        name = name_of(__builtin_ctz(*rest));
    return name;
}

hashi_technique_set hashi_techniques_of_grade(hashi_grade grade)
{
    hashi_technique_set set = 0;
    for (int technique = 0; technique < HASHI_TECHNIQUE_COUNT; technique++)
        if (hashi_technique_grade((hashi_technique)technique) == grade)
            set |= hashi_technique_bit((hashi_technique)technique);
    for (int pattern = 0; grade == HASHI_HARD && pattern < HASHI_PATTERN_COUNT; pattern++)
        set |= hashi_pattern_bit((hashi_pattern)pattern);
    return set;
}
