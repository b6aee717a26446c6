#include "engine/format/trial.h"

#include <assert.h>

enum { WORK_PER_ISLAND = 2000 };

enum trial hashi_try(rows_reader *read, struct passage rows, const struct preamble *preamble,
                     struct draft *draft)
{
    assert(draft->island_count == 0);
    struct draft tried = {.islands = draft->islands};
    hashi_puzzle *puzzle = NULL;
    int solutions = 0;
    hashi_status status = read(rows, preamble, &tried);
    if (status == HASHI_OK)
        status = hashi_draft_finish(&tried, &puzzle);
    if (status == HASHI_OK) {
        hashi_budget budget = {.work = (uint64_t)WORK_PER_ISLAND * tried.island_count};
        status = hashi_solve(puzzle, &budget, &solutions, NULL, NULL);
    }
    hashi_puzzle_free(puzzle);
    draft->out_of_memory |= tried.out_of_memory || status == HASHI_NO_MEMORY;
    if (status == HASHI_OK)
        return solutions > 0 ? TRIAL_SOLVABLE : TRIAL_UNSOLVABLE;
    return status == HASHI_OUT_OF_BUDGET ? TRIAL_SOLVABLE : TRIAL_REFUSED;
}
