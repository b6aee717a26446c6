#include "engine/solve/clauses.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/test.h"

/* How many clauses of this glue watch the literal, which must be the first of each. */
static int count_watching(const struct clauses *clauses, int literal, int glue)
{
    int count = 0;
    for (uint32_t offset = clauses->first_watch[literal]; offset != NO_CLAUSE;
         offset = clause_at(clauses, offset)->next_watch[0])
        count += clause_at(clauses, offset)->glue == glue;
    return count;
}

TEST(a_full_store_drops_its_worse_half_and_keeps_what_it_must)
{
    enum { GOOD = 2, BAD = 9, MEGABYTE = 1 << 20 };
    hashi_puzzle *puzzle = puzzle_of("222/222/222");
    uint16_t some[] = {literal_of(0, SOME), literal_of(1, SOME), literal_of(2, SOME)};
    struct literals literals = {some, LENGTH(some)};
    struct solver solver;
    ck_assert(hashi_solver_init(&solver, puzzle, NULL));
    hashi_add_clause(&solver.clauses, literals, KEEP_FOR_EVER);
    int pairs = 0;
    for (; !hashi_clauses_are_full(&solver.clauses); pairs++)
        if (!hashi_add_clause(&solver.clauses, literals, GOOD) ||
            !hashi_add_clause(&solver.clauses, literals, BAD))
            ck_abort();
    ck_assert_uint_eq(solver.clauses.capacity * sizeof(uint32_t), (size_t)8 * MEGABYTE);

    hashi_forget_clauses(&solver);
    ck_assert(!hashi_clauses_are_full(&solver.clauses));
    ck_assert_int_eq(count_watching(&solver.clauses, some[0], KEEP_FOR_EVER), 1);
    ck_assert_int_ge(count_watching(&solver.clauses, some[0], GOOD), pairs - 1);
    ck_assert_int_eq(count_watching(&solver.clauses, some[0], BAD), 0);
    hashi_solver_release(&solver);
    hashi_puzzle_free(puzzle);
}
