/* Clauses lie end to end in one array. The watch lists run through the clauses themselves, so the
 * array is the only thing that grows during a search. */
#include "engine/solve/clauses.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CLAUSE = NO_CLAUSE + 1,
    FIRST_CAPACITY = 1 << 12, /* in words, like the next two */
    MAX_CAPACITY = 1 << 21,
    LONGEST_CLAUSE = HASHI_MAX_LINKS + sizeof(struct clause),
    GLUE_CLASSES = 32,
};

static uint32_t words_for(int literals)
{
    return sizeof(struct clause) / sizeof(uint32_t) + (literals + 1) / 2;
}

static bool make_room(struct clauses *clauses, uint32_t words)
{
    if (clauses->size + words <= clauses->capacity)
        return true;
    uint32_t capacity = clauses->capacity ? 2 * clauses->capacity : FIRST_CAPACITY;
    uint32_t *grown = realloc(clauses->words, capacity * sizeof *grown);
    if (!grown)
        return false;
    if (!clauses->words)
        clauses->size = FIRST_CLAUSE;
    clauses->words = grown;
    clauses->capacity = capacity;
    return true;
}

_Static_assert(LONGEST_CLAUSE < FIRST_CAPACITY, "growing once makes room for any clause");

/* Adds the clause that was just written at the end of the store to its two watch lists. */
static uint32_t admit(struct clauses *clauses)
{
    uint32_t offset = clauses->size;
    struct clause *clause = clause_at(clauses, offset);
    for (int i = 0; i < 2; i++) {
        clause->next_watch[i] = clauses->first_watch[clause->literals[i]];
        clauses->first_watch[clause->literals[i]] = offset;
    }
    clauses->size += words_for(clause->size);
    clauses->count++;
    return offset;
}

uint32_t hashi_add_clause(struct clauses *clauses, struct literals literals, int glue)
{
    assert(literals.count >= 2);
    if (!make_room(clauses, words_for(literals.count)))
        return NO_CLAUSE;
    struct clause *clause = clause_at(clauses, clauses->size);
    clause->size = literals.count;
    clause->glue = glue < GLUE_CLASSES ? glue : GLUE_CLASSES - 1;
    memcpy(clause->literals, literals.at, literals.count * sizeof *literals.at);
    return admit(clauses);
}

bool hashi_clauses_are_full(const struct clauses *clauses)
{
    return clauses->size + 2 * LONGEST_CLAUSE > MAX_CAPACITY;
}

/* Works out how many words to drop for each glue. Half of the store goes, highest glue first. */
static void plan_losses(const struct clauses *clauses, int losses[GLUE_CLASSES])
{
    for (uint32_t offset = FIRST_CLAUSE; offset < clauses->size;) {
        const struct clause *clause = clause_at(clauses, offset);
        losses[clause->glue] += (int)words_for(clause->size);
        offset += words_for(clause->size);
    }
    int remaining = (int)clauses->size / 2;
    for (int glue = GLUE_CLASSES - 1; glue > KEEP_FOR_EVER; glue--) {
        if (losses[glue] > remaining)
            losses[glue] = remaining;
        remaining -= losses[glue];
    }
    losses[KEEP_FOR_EVER] = 0;
}

static bool is_satisfied(const struct solver *solver, const struct clause *clause)
{
    for (int i = 0; i < clause->size; i++)
        if (holds(solver, clause->literals[i]))
            return true;
    return false;
}

/* Among clauses of the same glue, the oldest are dropped first. */
void hashi_forget_clauses(struct solver *solver)
{
    struct clauses *clauses = &solver->clauses;
    assert(solver->level == 0);
    int losses[GLUE_CLASSES] = {0};
    plan_losses(clauses, losses);
    uint32_t end = clauses->size;
    clauses->size = FIRST_CLAUSE;
    clauses->count = 0;
    memset(clauses->first_watch, 0, sizeof(uint32_t) * CLAIMS * solver->puzzle->link_count);
    for (uint32_t offset = FIRST_CLAUSE; offset < end;) {
        const struct clause *clause = clause_at(clauses, offset);
        uint32_t words = words_for(clause->size);
        offset += words;
        if (losses[clause->glue] > 0) {
            losses[clause->glue] -= (int)words;
        } else if (!is_satisfied(solver, clause)) {
            memmove(clause_at(clauses, clauses->size), clause, words * sizeof(uint32_t));
            admit(clauses);
        }
    }
    solver->work += end;
}
