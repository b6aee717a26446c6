#include "engine/hint/chain.h"

#include <limits.h>

#include "engine/logic/closure.h"
#include "engine/logic/conflict.h"

struct search {
    struct prover *prover;
    const struct deduction *lookahead; /* NULL where the chain starts from the board itself */
    int start;                         /* the draft's length before the search */
};

static int list_all_options(struct prover *prover)
{
    int first = prover->options.count;
    hashi_list_options(prover, HASHI_MEDIUM, HASHI_AT_MOST);
    hashi_list_options(prover, HASHI_MEDIUM, HASHI_AT_LEAST);
    return first;
}

static void offer_chain(struct search *search)
{
    if (search->lookahead)
        hashi_proof_nest(&search->prover->draft, search->start);
    hashi_offer(search->prover, search->lookahead ? GOAL_LAST_STEP : GOAL_CONFLICT);
}

static bool take_wave(struct prover *prover)
{
    int first = list_all_options(prover), end = prover->options.count;
    for (int option = first; option < end && prover->explorer.broken_at == UNBROKEN; option++)
        hashi_take_option(prover, option);
    prover->options.count = first;
    return end > first && hashi_prover_status(prover) == HASHI_OK;
}

static void search_in_waves(struct search *search, int waves)
{
    while (!hashi_is_broken(&search->prover->explorer))
        if (waves-- <= 0 || !take_wave(search->prover))
            return;
    offer_chain(search);
}

static void search_from(struct prover *prover, const struct deduction *lookahead, int waves)
{
    struct search search = {prover, lookahead, prover->draft.count};
    int since = prover->explorer.trail_length;
    if (lookahead) {
        hashi_proof_add(&prover->draft, *lookahead);
        hashi_suppose_opposite(&prover->explorer, lookahead);
    }
    search_in_waves(&search, waves);
    hashi_rewind(&prover->explorer, since);
    prover->draft.count = search.start;
}

void hashi_offer_lookaheads(struct prover *prover, const struct deduction *lookaheads, int count)
{
    for (int i = 0; i < count; i++)
        search_from(prover, &lookaheads[i], prover->has_best ? prover->best.count - 2 : INT_MAX);
}

void hashi_offer_conflicts(struct prover *prover, int longest)
{
    search_from(prover, NULL, longest);
}
