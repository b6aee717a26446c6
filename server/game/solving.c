#include "server/game/solving.h"

hashi_status answer_find(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer)
{
    hashi_status status =
        hashi_solve(puzzle, budget, &answer->solutions, answer->solution, answer->other_solution);
    if (status != HASHI_OK || answer->solutions != 1)
        return status;
    return hashi_difficulty(puzzle, budget, &answer->difficulty);
}

/* A fixed amount of work, and no clock, so that a puzzle gets the same reason everywhere. */
hashi_reason *answer_find_reason(const hashi_puzzle *puzzle)
{
    enum { WORK = 2000000 };
    hashi_reason *reason;
    hashi_status status = hashi_find_reason(puzzle, &(hashi_budget){.work = WORK}, &reason);
    return status == HASHI_OK ? reason : NULL;
}
