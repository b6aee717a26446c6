/* The statements that the solver reasons with.
 *
 * Each link has two variables, "at least one bridge" and "at least two", and so four literals. A
 * literal is a bound on the link: a lower one if it affirms its variable, an upper one if it denies
 * it. It is strong if it leaves the link one count, and then implies its weak twin.
 */
#ifndef ENGINE_SOLVE_LITERAL_H
#define ENGINE_SOLVE_LITERAL_H

#include <stdbool.h>

/* In pairs of opposites, so that a literal's lowest bit is its side, and the next its variable. */
enum claim { SOME, NONE, DOUBLE, NOT_DOUBLE, CLAIMS };
enum side { LOWER, UPPER, SIDES };
enum { NO_LITERAL = -1 };

static inline int literal_of(int link, enum claim claim)
{
    return link * CLAIMS + (int)claim;
}

static inline int link_of(int literal)
{
    return literal >> 2;
}

static inline int variable_of(int literal)
{
    return literal >> 1;
}

static inline enum claim claim_of(int literal)
{
    return literal & 3;
}

static inline enum side side_of(int literal)
{
    return literal & 1;
}

static inline int negated(int literal)
{
    return literal ^ 1;
}

/* The other bound on the same side of the same link. */
static inline int twin_of(int literal)
{
    return literal ^ 2;
}

static inline bool is_strong(int literal)
{
    return claim_of(literal) == NONE || claim_of(literal) == DOUBLE;
}

static inline int weak_bound(int link, enum side side)
{
    return literal_of(link, side == LOWER ? SOME : NOT_DOUBLE);
}

#endif
