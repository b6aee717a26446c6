#include "engine/solve/explain.h"

#include "engine/solve/clauses.h"
#include "engine/solve/connect.h"

static bool held_before(const struct solver *solver, int literal, int position)
{
    return holds(solver, literal) & (solver->assignments[variable_of(literal)].position < position);
}

/* Cites bounds on one side of an island's links, all older than position, that overdraw its slack
 * together with the supposed literal, if there is one. A weak bound draws 1, a strong one 2. What
 * is drawn beyond need is left out, which makes for a more general clause. */
static void cite_overdraft(const struct solver *solver, int island, enum side side, int supposed,
                           int position, struct literals *causes)
{
    const struct junction *junction = &solver->puzzle->junctions[island];
    int clue = solver->puzzle->islands[island].clue;
    int slack = side == LOWER ? clue : HASHI_MAX_BRIDGES * junction->degree - clue;
    int surplus = (supposed == NO_LITERAL ? 0 : 1 + is_strong(supposed)) - slack - 1;
    int drawn[4];
    for (int i = 0; i < junction->degree; i++) {
        int weak = weak_bound(junction->links[i], side);
        drawn[i] = junction->links[i] == link_of(supposed)
                       ? 0
                       : held_before(solver, weak, position) +
                             held_before(solver, twin_of(weak), position);
        surplus += drawn[i];
    }
    for (int i = 0; i < junction->degree; i++) {
        int weak = weak_bound(junction->links[i], side);
        while (surplus > 0 && drawn[i] > 0 &&
               level_of(solver, drawn[i] == 1 ? weak : twin_of(weak)) > 0) {
            surplus--;
            drawn[i]--;
        }
        if (drawn[i] > 0)
            push(causes, drawn[i] == 1 ? weak : twin_of(weak));
    }
}

static void cite_clause(const struct solver *solver, uint32_t offset, int implied,
                        struct literals *causes)
{
    const struct clause *clause = clause_at(&solver->clauses, offset);
    for (int i = 0; i < clause->size; i++)
        if (clause->literals[i] != implied)
            push(causes, negated(clause->literals[i]));
}

void hashi_explain(struct solver *solver, int literal, struct literals *causes)
{
    struct assignment assignment = solver->assignments[variable_of(literal)];
    int source = assignment.reason.source;
    switch ((enum cause)assignment.reason.cause) {
    case BY_CHOICE:
        break;
    case BY_LITERAL:
        push(causes, source);
        break;
    case BY_ISLAND:
        cite_overdraft(solver, source, !side_of(literal), negated(literal), assignment.position,
                       causes);
        break;
    case BY_ONLY_EXIT:
        hashi_cite_shore(solver, source, link_of(literal), causes);
        break;
    case BY_CLAUSE:
        cite_clause(solver, source, literal, causes);
        break;
    }
}

void hashi_blame_island(struct solver *solver, int island, enum side side)
{
    solver->conflict.count = 0;
    cite_overdraft(solver, island, side, NO_LITERAL, solver->trail.count, &solver->conflict);
}

void hashi_blame_clause(struct solver *solver, uint32_t offset)
{
    solver->conflict.count = 0;
    cite_clause(solver, offset, NO_LITERAL, &solver->conflict);
}
