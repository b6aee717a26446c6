/* Decides which kind of hint a board gets. */
#include "engine/hashi.h"

#include "engine/hint/advice.h"
#include "engine/hint/publish.h"

/* The first link on which one board has more bridges than another, or HASHI_NO_LINK. */
static int first_excess(const hashi_puzzle *puzzle, const uint8_t *board, const uint8_t *other)
{
    for (int link = 0; link < puzzle->link_count; link++)
        if (board[link] > other[link])
            return link;
    return HASHI_NO_LINK;
}

/* Fills in the move, and tells whether prover->best proves it. */
static bool choose_move(struct prover *prover, const uint8_t *solution, const uint8_t *board,
                        hashi_hint *move)
{
    const hashi_puzzle *puzzle = prover->explorer.puzzle;
    int wrong = first_excess(puzzle, board, solution);
    if (wrong != HASHI_NO_LINK) {
        int culprit = hashi_prove_mistake(prover, board, solution);
        int link = culprit == HASHI_NO_LINK ? wrong : culprit;
        *move = (hashi_hint){HASHI_HINT_REMOVE, link, .count = solution[link]};
        return culprit != HASHI_NO_LINK;
    }
    int unbuilt = first_excess(puzzle, solution, board);
    if (unbuilt == HASHI_NO_LINK) {
        *move = (hashi_hint){HASHI_HINT_SOLVED, .link = HASHI_NO_LINK};
        return false;
    }
    prover->explorer.solution = solution;
    if (!hashi_prove_bridge(prover)) {
        *move =
            (hashi_hint){HASHI_HINT_BUILD, unbuilt, solution[unbuilt], .technique = HASHI_SEARCH};
        return false;
    }
    const struct step *last = hashi_conclusion(&prover->best);
    *move =
        (hashi_hint){HASHI_HINT_BUILD, last->deduction.link, last->deduction.count,
                     .technique = hashi_hardest_technique(&prover->best), .pattern = last->pattern};
    return true;
}

static bool is_board(const hashi_puzzle *puzzle, const uint8_t *board)
{
    for (int link = 0; link < puzzle->link_count; link++)
        if (board[link] > HASHI_MAX_BRIDGES)
            return false;
    return true;
}

static hashi_status advise(struct prover *prover, const uint8_t *solution, const uint8_t *board,
                           hashi_hint **hint)
{
    hashi_hint move;
    bool is_proved = choose_move(prover, solution, board, &move);
    hashi_status status = hashi_prover_status(prover);
    if (status != HASHI_OK)
        return status;
    *hint = hashi_publish_hint(move, is_proved ? &prover->best : NULL, &prover->checker);
    return *hint ? HASHI_OK : HASHI_NO_MEMORY;
}

hashi_status hashi_find_hint(const hashi_puzzle *puzzle, const uint8_t *solution,
                             const uint8_t *board, const hashi_budget *budget, hashi_hint **hint)
{
    *hint = NULL;
    if (!is_board(puzzle, board) || !is_board(puzzle, solution))
        return HASHI_INVALID;
    struct meter meter = hashi_meter(budget);
    struct prover prover;
    hashi_status status = HASHI_NO_MEMORY;
    if (hashi_prover_init(&prover, puzzle->island_count, &meter)) {
        hashi_prover_load(&prover, puzzle, board);
        status = advise(&prover, solution, board, hint);
    }
    hashi_prover_release(&prover);
    return status;
}
