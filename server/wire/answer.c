#include "server/wire/puzzle.h"

hashi_status answer_find(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer)
{
    hashi_status status =
        hashi_solve(puzzle, budget, &answer->solutions, answer->board, answer->other_board);
    if (status != HASHI_OK || answer->solutions != 1)
        return status;
    return hashi_difficulty(puzzle, budget, &answer->difficulty);
}

json_t *wire_answer(const hashi_puzzle *puzzle, const struct answer *answer)
{
    json_t *bridges = answer->solutions > 0 ? wire_bridges(puzzle, answer->board) : json_array();
    json_t *json = json_pack("{si so so}", "solutions", answer->solutions, "puzzle",
                             wire_puzzle(puzzle), "bridges", bridges);
    int failed = 0;
    if (answer->solutions == 1)
        failed = json_object_set_new(json, "difficulty",
                                     json_string(hashi_grade_name(answer->difficulty)));
    else if (answer->solutions > 1)
        failed =
            json_object_set_new(json, "other_bridges", wire_bridges(puzzle, answer->other_board));
    if (!failed)
        return json;
    json_decref(json);
    return NULL;
}
