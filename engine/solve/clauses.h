/* The store of learned clauses. A clause is named by its offset in the store, which is never 0. */
#ifndef ENGINE_SOLVE_CLAUSES_H
#define ENGINE_SOLVE_CLAUSES_H

#include "engine/solve/solver.h"

enum {
    NO_CLAUSE = 0,
    KEEP_FOR_EVER = 0, /* the glue of a clause that does not follow from the rules */
};

/* At least one of the literals holds. The first two are watched. */
struct clause {
    uint32_t next_watch[2]; /* in the lists of those two literals */
    uint16_t size;
    uint16_t glue; /* how many levels it spanned when it was learned; the fewer, the more useful */
    uint16_t literals[];
};

static inline struct clause *clause_at(const struct clauses *clauses, uint32_t offset)
{
    return (struct clause *)(clauses->words + offset);
}

/* Stores a clause of at least two literals. NO_CLAUSE if memory ran out. */
uint32_t hashi_add_clause(struct clauses *clauses, struct literals literals, int glue);

/* Whether the store has reached its bound, and must be thinned out. */
bool hashi_clauses_are_full(const struct clauses *clauses);

/* Drops the less useful half. Only at level 0, where no clause is needed as a reason. */
void hashi_forget_clauses(struct solver *solver);

#endif
