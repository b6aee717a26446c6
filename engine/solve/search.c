#include "engine/solve/clauses.h"
#include "engine/solve/connect.h"
#include "engine/solve/decide.h"
#include "engine/solve/flow.h"
#include "engine/solve/learn.h"
#include "engine/solve/propagate.h"
#include "engine/solve/regions.h"
#include "engine/solve/trail.h"

enum {
    RESTART_UNIT = 200,
    CONFLICTS_BEFORE_FLOW = 200,
    FIRST_CLAUSE_LIMIT = 1000,
    SURVEY_INTERVAL = 20
};

struct schedule {
    uint32_t restart_at, restarts;
    int clause_limit;
    uint64_t survey_at;
};

static bool deduce(struct solver *solver)
{
    do {
        if (!hashi_propagate(solver) || !hashi_connect(solver))
            return false;
    } while (solver->propagated < solver->trail.count);
    return !solver->flow.is_on || hashi_mend_flow(solver);
}

static uint32_t luby(uint32_t i)
{
    for (;;) {
        uint32_t top = 1U << (31 - __builtin_clz(i));
        if (i == 2 * top - 1)
            return top;
        i -= top - 1;
    }
}

static void restart(struct solver *solver, struct schedule *schedule)
{
    hashi_backtrack(solver, 0);
    schedule->restart_at = solver->conflicts + RESTART_UNIT * luby(++schedule->restarts + 1);
    if (solver->clauses.count >= schedule->clause_limit ||
        hashi_clauses_are_full(&solver->clauses)) {
        hashi_forget_clauses(solver);
        schedule->clause_limit += 100;
    }
    if (!solver->flow.is_on && solver->conflicts >= CONFLICTS_BEFORE_FLOW)
        hashi_start_flow(solver);
    schedule->survey_at = 0;
}

static bool survey(struct solver *solver, struct schedule *schedule)
{
    if (solver->meter.spent < schedule->survey_at)
        return true;
    schedule->survey_at = solver->meter.spent + SURVEY_INTERVAL * solver->puzzle->link_count;
    return hashi_check_regions(solver);
}

static bool pay(struct solver *solver)
{
    uint64_t work = solver->work + 1;
    solver->work = 0;
    return hashi_charge(&solver->meter, work);
}

static hashi_status find_solution(struct solver *solver, struct schedule *schedule, bool *found)
{
    while (pay(solver)) {
        if (!deduce(solver) || !survey(solver, schedule)) {
            if (hashi_conflict_level(solver) == 0)
                return HASHI_OK;
            if (!hashi_learn(solver))
                return HASHI_NO_MEMORY;
        } else if (solver->trail.count == 2 * solver->puzzle->link_count) {
            *found = true;
            return HASHI_OK;
        } else if (solver->conflicts >= schedule->restart_at ||
                   hashi_clauses_are_full(&solver->clauses)) {
            restart(solver, schedule);
        } else {
            hashi_decide(solver);
        }
    }
    return HASHI_OUT_OF_BUDGET;
}

static hashi_status count_solutions(struct solver *solver, int *solutions, uint8_t *boards[2])
{
    struct schedule schedule = {.restart_at = RESTART_UNIT,
                                .clause_limit = FIRST_CLAUSE_LIMIT,
                                .survey_at = SURVEY_INTERVAL * solver->puzzle->link_count};
    hashi_start_groups(solver);
    if (!hashi_apply_clues(solver) || !deduce(solver))
        return HASHI_OK;
    hashi_start_order(solver);
    for (;;) {
        bool found = false;
        hashi_status status = find_solution(solver, &schedule, &found);
        if (!found)
            return status;
        uint8_t *board = boards[(*solutions)++];
        for (int link = 0; board && link < solver->puzzle->link_count; link++)
            board[link] = least(solver, link);
        if (*solutions == 2 || solver->level == 0)
            return HASHI_OK;
        if (!hashi_exclude_solution(solver))
            return HASHI_NO_MEMORY;
    }
}

hashi_status hashi_solve(const hashi_puzzle *puzzle, const hashi_budget *budget, int *solutions,
                         uint8_t *first, uint8_t *second)
{
    struct solver solver;
    *solutions = 0;
    if (!hashi_solver_init(&solver, puzzle, budget))
        return HASHI_NO_MEMORY;
    hashi_status status = count_solutions(&solver, solutions, (uint8_t *[]){first, second});
    hashi_solver_release(&solver);
    return status;
}
