/* Judges one move before it is made. */
#include "engine/error.h"
#include "engine/puzzle.h"
#include "engine/rules/bridge.h"

static void report_move(struct fault_list *list, const hashi_puzzle *puzzle, const uint8_t *board,
                        hashi_bridge move)
{
    int link = hashi_link_between(puzzle, move.from, move.to);
    if (link == HASHI_NO_LINK) {
        hashi_report_unlinked(list, puzzle, move);
    } else if (move.count > HASHI_MAX_BRIDGES) {
        hashi_report_too_many(list, puzzle, link, move.count);
    } else if (move.count > 0) {
        int crossed = hashi_built_crossing(puzzle, board, link);
        if (crossed != HASHI_NO_LINK)
            hashi_report_crossing(list, puzzle, link, crossed);
    }
}

hashi_status hashi_check_move(const hashi_puzzle *puzzle, const uint8_t *board, hashi_bridge move,
                              hashi_verdict **verdict, hashi_error *error)
{
    *verdict = NULL;
    hashi_status status = hashi_validate_bridge(puzzle, move, error);
    if (status != HASHI_OK)
        return status;
    struct fault_list list = {0};
    report_move(&list, puzzle, board, move);
    *verdict = hashi_verdict_new(&list, NULL, 0, 0);
    if (!*verdict)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    report_move(&list, puzzle, board, move);
    return HASHI_OK;
}
