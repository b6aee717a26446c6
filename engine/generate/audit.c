#include "engine/generate/audit.h"

#include <string.h>

#include "engine/generate/layout.h"
#include "engine/hint/advice.h"

/* Hints of one easy step come before all others, and lead to the same board in any order. */
static void build_single_steps(struct prover *prover)
{
    do {
        prover->options.count = prover->draft.count = 0;
        hashi_list_options(prover, HASHI_EASY, HASHI_AT_LEAST);
        for (int option = 0; option < prover->options.count; option++)
            hashi_take_option(prover, option);
    } while (prover->options.count > 0);
}

int hashi_audit_hints(struct prover *prover, const hashi_puzzle *puzzle, struct patience patience)
{
    uint8_t board[2 * MOST_GENERATED_ISLANDS];
    memset(board, 0, puzzle->link_count);
    for (;;) {
        hashi_prover_load(prover, puzzle, board);
        build_single_steps(prover);
        if (hashi_is_finished(&prover->explorer))
            return HASHI_NO_LINK;
        for (int link = 0; link < puzzle->link_count; link++)
            board[link] = (uint8_t)prover->explorer.ranges[link].least;
        hashi_prover_load(prover, puzzle, board);
        if (!hashi_prove_bridge(prover) || hashi_prover_status(prover) != HASHI_OK)
            return 0;
        const struct proof *proof = &prover->best;
        struct deduction last = proof->steps[hashi_proof_conclusion(proof)].deduction;
        patience.long_hints -= proof->count > SHORT_HINT;
        if (proof->count > patience.longest_hint || patience.long_hints < 0)
            return last.link;
        board[last.link] = (uint8_t)last.count;
    }
}
