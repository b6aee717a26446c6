/* The state of one search. search.c says how the parts work together. */
#ifndef ENGINE_SOLVE_SOLVER_H
#define ENGINE_SOLVE_SOLVER_H

#include "engine/budget.h"
#include "engine/puzzle.h"
#include "engine/solve/literal.h"

enum truth { IS_FALSE = -1, IS_OPEN, IS_TRUE };

enum cause {
    BY_CHOICE,    /* a decision, or a fact that needs no reason */
    BY_LITERAL,   /* its strong twin, or a bridge across it */
    BY_ISLAND,    /* that island's clue */
    BY_ONLY_EXIT, /* that island's group has no other way out */
    BY_CLAUSE,
};

/* Why a literal holds. explain.c spells it out, in the few cases where that is asked for. */
struct reason {
    unsigned cause : 3;
    unsigned source : 29; /* a literal, an island or a clause */
};

struct assignment {
    struct reason reason;
    uint16_t level;
    uint16_t position; /* on the trail */
};

/* What the literals so far leave of an island's clue. */
struct tally {
    int8_t slack[SIDES]; /* how far its links' lower bounds may still rise, and upper ones fall */
    uint16_t open;       /* two bits for each of its links: the variables without a value */
};

/* One end of a link. */
struct end {
    uint16_t island;
    uint16_t bit; /* the lower of the link's two bits in the island's tally */
};

/* Where a decision level starts. */
struct level {
    uint16_t trail_size, history_size;
    uint32_t stamp; /* for learn.c, to count distinct levels */
};

/* A list of literals, with room for one of each variable and one more. */
struct literals {
    uint16_t *at;
    int count;
};

/* The learned clauses: see clauses.c. */
struct clauses {
    uint32_t *words;
    uint32_t size, capacity;
    uint32_t *first_watch; /* for each literal */
    int count;
};

/* Islands that built bridges join: see connect.c. */
struct group {
    int16_t parent; /* of a root: minus the size of the group */
    int16_t loose_ends;
    int16_t exit; /* the exclusive or of the links of all loose ends */
    int16_t island;
};

struct connection {
    struct group *groups;  /* for each island */
    struct group *history; /* the former values of those that changed */
    int history_size;
    int seen; /* how much of the trail the groups reflect */
};

/* The links in the order in which to decide them: see decide.c. */
struct place {
    int16_t sooner, later;
    uint32_t rank;
};

struct order {
    struct place *places; /* for each link */
    int first;
    int next; /* all links sooner than this one are decided */
    uint32_t top_rank;
    int8_t *last_truth; /* for each variable */
};

/* A way to meet all clues, if bridges may cross and come in halves: see flow.c. */
struct flow {
    uint8_t (*amount)[2]; /* for each link */
    int8_t *lack;         /* for each node */
    struct literals unsettled;
    bool *is_unsettled;
    int16_t *arrival;
    int seen;
    bool is_on;
};

struct solver {
    const hashi_puzzle *puzzle;
    struct meter meter;
    uint64_t work; /* not yet charged to the meter */

    int8_t *truth;                  /* for each literal */
    struct assignment *assignments; /* for each variable that has a value */
    struct tally *tallies;          /* for each island */
    struct end (*ends)[2];          /* for each link */

    struct literals trail; /* the true literals, oldest first */
    int propagated;        /* how many of them have had their consequences drawn */
    struct level *levels;
    int level;

    struct literals conflict; /* true literals that cannot all hold */
    struct literals learned, causes, involved;
    uint8_t *marks; /* for each variable; all zero between conflicts */
    uint32_t conflicts;

    uint16_t *queue; /* for walks over islands or the flow's nodes */
    bool *reached;   /* all false between walks */

    struct clauses clauses;
    struct connection connection;
    struct order order;
    struct flow flow;
};

/* Makes a solver that knows nothing yet. False if memory ran out; then there is nothing to free. */
bool hashi_solver_init(struct solver *solver, const hashi_puzzle *puzzle,
                       const hashi_budget *budget);
void hashi_solver_release(struct solver *solver);

static inline void push(struct literals *list, int literal)
{
    list->at[list->count++] = (uint16_t)literal;
}

static inline bool holds(const struct solver *solver, int literal)
{
    return solver->truth[literal] == IS_TRUE;
}

static inline bool is_open(const struct solver *solver, int literal)
{
    return solver->truth[literal] == IS_OPEN;
}

static inline int level_of(const struct solver *solver, int literal)
{
    return solver->assignments[variable_of(literal)].level;
}

static inline int least(const struct solver *solver, int link)
{
    return holds(solver, literal_of(link, SOME)) + holds(solver, literal_of(link, DOUBLE));
}

static inline int most(const struct solver *solver, int link)
{
    return !holds(solver, literal_of(link, NONE)) + !holds(solver, literal_of(link, NOT_DOUBLE));
}

static inline bool is_decided(const struct solver *solver, int link)
{
    return solver->truth[literal_of(link, SOME)] & solver->truth[literal_of(link, DOUBLE)];
}

#endif
