/* The members of a hashi_technique_set. */
#ifndef ENGINE_RATING_TECHNIQUE_SET_H
#define ENGINE_RATING_TECHNIQUE_SET_H

#include "engine/hashi.h"

/* Pattern p has the bit PATTERN_BITS + p. */
enum { PATTERN_BITS = 16 };

static inline hashi_technique_set hashi_technique_bit(hashi_technique technique)
{
    return (hashi_technique_set)1 << technique;
}

/* The empty set for HASHI_NO_PATTERN. */
static inline hashi_technique_set hashi_pattern_bit(hashi_pattern pattern)
{
    return (hashi_technique_set)(pattern != HASHI_NO_PATTERN) << (PATTERN_BITS + pattern);
}

/* The techniques and patterns that have exactly this grade. */
hashi_technique_set hashi_techniques_of_grade(hashi_grade grade);

#endif
