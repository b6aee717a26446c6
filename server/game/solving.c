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
