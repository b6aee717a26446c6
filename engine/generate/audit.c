/* Easy hints are short, come before all others, and lead to the same board in any order. So they
 * are played all at once, and only the hints between them have to be found. */
#include "engine/generate/audit.h"

#include "engine/generate/layout.h"
#include "engine/hint/advice.h"
#include "engine/logic/closure.h"

static bool find_hint(struct prover *prover, const struct bounds *played)
{
    uint8_t board[2 * MOST_GENERATED_ISLANDS];
    for (int link = 0; link < played->puzzle->link_count; link++)
        board[link] = (uint8_t)played->ranges[link].least;
    hashi_prover_load(prover, played->puzzle, board);
    return hashi_prove_bridge(prover);
}

bool hashi_audit_hints(struct prover *prover, struct bounds *played, const hashi_puzzle *puzzle,
                       struct hint_limits limits)
{
    const struct proof *proof = &prover->best;
    hashi_bounds_load(played, puzzle, NULL);
    while (hashi_close(played, HASHI_EASY) != HASHI_EASY) {
        if (!find_hint(prover, played) || proof->count > limits.longest_hint)
            return false;
        if (proof->count > SHORT_HINT && limits.long_hints-- == 0)
            return false;
        hashi_apply(played, &hashi_conclusion(proof)->deduction);
    }
    return true;
}
