/* Judges one move before it is made. */
#include "engine/error.h"
#include "engine/puzzle.h"
#include "engine/rules/bridge.h"

static void report_move(struct findings *findings, const hashi_puzzle *puzzle, const uint8_t *board,
                        hashi_bridge move)
{
    int link = hashi_link_between(puzzle, move.from, move.to);
    if (link == HASHI_NO_LINK) {
        hashi_report_stray(findings, puzzle, move);
    } else if (move.count > HASHI_MAX_BRIDGES) {
        hashi_report_too_many(findings, puzzle, link, move.count);
    } else if (move.count > 0) {
        int crossed = hashi_built_crossing(puzzle, board, link);
        if (crossed != HASHI_NO_LINK)
            hashi_report_crossing(findings, puzzle, link, crossed);
    }
}

hashi_status hashi_check_move(const hashi_puzzle *puzzle, const uint8_t *board, hashi_bridge move,
                              hashi_verdict **verdict, hashi_error *error)
{
    *verdict = NULL;
    hashi_status status = hashi_validate_bridge(puzzle, move, error);
    if (status != HASHI_OK)
        return status;
    struct findings findings = {0};
    report_move(&findings, puzzle, board, move);
    *verdict = hashi_verdict_new(&findings, NULL, 0, 0);
    if (!*verdict)
        return REFUSE(error, HASHI_NO_MEMORY, 0, "out of memory");
    report_move(&findings, puzzle, board, move);
    return HASHI_OK;
}
