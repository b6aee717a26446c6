/* What is known of a puzzle: a least and a most for each link.
 *
 * `most` always allows for what both ends still lack, since a player sees that at a glance. Every
 * change goes on a trail, which serves to take suppositions back, to find what needs another look,
 * and to trace a conclusion to its reasons.
 *
 * Bounds own their arrays, but not their puzzle, solution or meter.
 */
#ifndef ENGINE_LOGIC_BOUNDS_H
#define ENGINE_LOGIC_BOUNDS_H

#include "engine/budget.h"
#include "engine/logic/island_set.h"
#include "engine/puzzle.h"

enum { NO_ISLAND = -1, UNBROKEN = -1 };

struct range {
    int16_t least, most;
    int16_t crossed; /* by how many built links */
};

struct tally {
    int16_t missing; /* the clue, less the least of the island's links */
    int16_t spare;   /* the most of its links, less the clue */
};

struct change {
    int16_t link;
    int16_t bound;   /* the hashi_bound that moved */
    int16_t by;      /* how far */
    int16_t limiter; /* the end whose lack lowered the most, at a glance; else NO_ISLAND */
};

/* An island's place in a depth-first walk over the links that may be built; see survey.h. */
struct visit {
    int16_t order;  /* from 1; 0 if the walk did not get here */
    int16_t lowest; /* the earliest order to which a loop leads back from here or below */
    int16_t parent;
    int16_t next; /* which of its links to try next */
};

struct bounds {
    const hashi_puzzle *puzzle;
    /* NULL, or a solution within the bounds, which saves lookahead from suppositions that are true.
     * It changes no result. */
    const uint8_t *solution;
    struct meter *meter;
    struct range *ranges;  /* for each link */
    struct tally *tallies; /* for each island */
    struct change *trail;
    int trail_length;
    int broken_at; /* the trail's length before an island or a crossing first broke a rule */

    struct visit *visits;
    int visited;             /* how many islands the walk reached; 0 once it is out of date */
    struct island_set focus; /* scratch, for the latest function that names islands */
};

/* Makes room for puzzles of up to this many islands. Released even if it fails. */
bool hashi_bounds_init(struct bounds *bounds, int island_count, struct meter *meter);
void hashi_bounds_release(struct bounds *bounds);

/* Starts afresh from a board, which may break any rule. NULL is the empty board. */
void hashi_bounds_load(struct bounds *bounds, const hashi_puzzle *puzzle, const uint8_t *board);

/* Moves a bound to count, which must be tighter than it is. */
void hashi_tighten(struct bounds *bounds, int link, hashi_bound bound, int count);

/* Takes back the latest change, and returns it. */
struct change hashi_undo(struct bounds *bounds);
void hashi_rewind(struct bounds *bounds, int trail_length);

/* Whether every island has its bridges. */
bool hashi_is_finished(const struct bounds *bounds);

/* A built link that crosses this one; HASHI_NO_LINK if there is none. */
int hashi_bridge_across(const struct bounds *bounds, int link);

static inline bool hashi_is_open(const struct bounds *bounds, int link)
{
    return bounds->ranges[link].least < bounds->ranges[link].most;
}

static inline bool hashi_is_tighter(const struct bounds *bounds, int link, hashi_bound bound,
                                    int count)
{
    struct range range = bounds->ranges[link];
    return bound == HASHI_AT_LEAST ? count > range.least : count < range.most;
}

#endif
