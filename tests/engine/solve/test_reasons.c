/* A reason that says too little makes the solver lose solutions, but seldom, and mostly on boards
 * too large to check. So this makes random decisions on small boards, with every propagator on from
 * the start, and holds each reason and each conflict against all the board's solutions. */
#include "engine/solve/connect.h"
#include "engine/solve/explain.h"
#include "engine/solve/flow.h"
#include "engine/solve/propagate.h"
#include "engine/solve/regions.h"
#include "engine/solve/trail.h"
#include "tests/support/engine/brute_force.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

enum { MAX_SOLUTIONS = 64 };

static uint8_t solutions[MAX_SOLUTIONS][HASHI_MAX_LINKS];
static int solution_count;

static bool is_met(const uint8_t *board, int literal)
{
    int count = claim_of(literal) <= NONE ? 1 : 2;
    return (board[link_of(literal)] >= count) == (side_of(literal) == LOWER);
}

/* Whether the literals all hold on the trail, and yet in no solution that denies the implied one.
 */
static bool is_sound(const struct solver *solver, struct literals causes, int implied)
{
    for (int i = 0; i < causes.count; i++)
        if (!holds(solver, causes.at[i]))
            return false;
    for (int i = 0; i < solution_count; i++) {
        bool refutes = implied == NO_LITERAL || !is_met(solutions[i], implied);
        for (int j = 0; j < causes.count; j++)
            refutes &= is_met(solutions[i], causes.at[j]);
        if (refutes)
            return false;
    }
    return true;
}

static bool reasons_are_sound(struct solver *solver)
{
    for (int position = 0; position < solver->trail.count; position++) {
        int literal = solver->trail.at[position];
        if (solver->assignments[variable_of(literal)].reason.cause == BY_CHOICE)
            continue;
        solver->causes.count = 0;
        hashi_explain(solver, literal, &solver->causes);
        for (int i = 0; i < solver->causes.count; i++)
            if (solver->assignments[variable_of(solver->causes.at[i])].position >= position)
                return false;
        if (!is_sound(solver, solver->causes, literal))
            return false;
    }
    return true;
}

static bool check_regions_at_once(struct solver *solver)
{
    solver->regions_due_at = 0;
    return hashi_check_regions(solver);
}

static bool (*const propagators[])(struct solver *) = {hashi_connect, hashi_mend_flow,
                                                       check_regions_at_once};

/* Returns whether the propagator found the conflict that ended the descent. */
static bool descend(struct solver *solver, bool (*propagator)(struct solver *), uint64_t *seed)
{
    int literal_count = CLAIMS * solver->puzzle->link_count;
    while (hashi_propagate(solver)) {
        int known = solver->trail.count;
        if (!propagator(solver)) {
            ck_assert(is_sound(solver, solver->conflict, NO_LITERAL));
            return true;
        }
        if (2 * known == literal_count)
            return false;
        int literal = random_below(seed, literal_count);
        if (solver->trail.count == known && is_open(solver, literal))
            hashi_assume(solver, literal);
    }
    ck_assert(is_sound(solver, solver->conflict, NO_LITERAL));
    return false;
}

TEST_EACH(reasons_and_conflicts_rule_out_no_solution, LENGTH(propagators))
{
    uint64_t seed = _i;
    int conflicts = 0;
    for (int round = 0; round < 500; round++) {
        hashi_puzzle *puzzle = planted_puzzle(&seed, (struct sketch){7, 7, 22, true, 30, 25});
        solution_count = brute_force(puzzle, MAX_SOLUTIONS, solutions);
        struct solver solver;
        ck_assert(hashi_solver_init(&solver, puzzle, NULL));
        hashi_start_flow(&solver);
        ck_assert(hashi_propagate(&solver) && hashi_connect(&solver));
        for (int descent = 0; descent < 8; descent++) {
            conflicts += descend(&solver, propagators[_i], &seed);
            ck_assert(reasons_are_sound(&solver));
            hashi_backtrack(&solver, 0);
        }
        hashi_solver_release(&solver);
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_ge(conflicts, 50);
}
