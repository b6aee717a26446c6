#include "server/game/solving.h"

#include <assert.h>
#include <string.h>

hashi_status answer_solve(const hashi_puzzle *puzzle, const hashi_budget *budget,
                          struct answer *answer)
{
    hashi_status status =
        hashi_solve(puzzle, budget, &answer->solutions, answer->solution, answer->other_solution);
    if (status != HASHI_OK || answer->solutions != 1)
        return status;
    return hashi_difficulty(puzzle, budget, &answer->difficulty);
}

hashi_status answer_find(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer)
{
    hashi_status status = answer_solve(puzzle, budget, answer);
    return status == HASHI_OK && answer->solutions == 1 ? answer_rate(puzzle, budget, answer)
                                                        : status;
}

/* Rating bounds its own work, so a limit on work that is meant for the solver does not apply. */
hashi_status answer_rate(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer)
{
    assert(answer->solutions == 1);
    hashi_budget until_stopped = budget ? *budget : (hashi_budget){0};
    until_stopped.work = 0;
    hashi_status status = hashi_rate(puzzle, answer->solution, &until_stopped, &answer->rating);
    if (status != HASHI_OK)
        return status;
    return hashi_techniques_used(puzzle, answer->solution, &until_stopped, &answer->techniques);
}

void answer_apply(const struct answer *answer, struct stored_puzzle *stored)
{
    assert(answer->solutions == 1);
    memcpy(stored->solution, answer->solution, hashi_link_count(stored->puzzle));
    stored->grade = answer->difficulty;
    stored->rating = answer->rating;
    stored->techniques = answer->techniques;
}

/* A fixed amount of work, and no clock, so that a puzzle gets the same reason everywhere. */
hashi_reason *answer_find_reason(const hashi_puzzle *puzzle)
{
    enum { WORK = 2000000 };
    hashi_reason *reason;
    hashi_status status = hashi_find_reason(puzzle, &(hashi_budget){.work = WORK}, &reason);
    return status == HASHI_OK ? reason : NULL;
}
