/* The whole message of a hint or a reason: its proof, and the words before and after it. */
#include "engine/puzzle.h"
#include "engine/words/tell.h"

void hashi_tell_advice(struct speech *speech, const hashi_hint *hint)
{
    if (hint->kind == HASHI_HINT_SOLVED) {
        hashi_say(speech, SAY_SOLVED, NULL);
        return;
    }
    bool builds = hint->kind == HASHI_HINT_BUILD;
    hashi_link ends = hashi_link_at(speech->puzzle, hint->link);
    if (builds && hint->step_count > 0)
        ends = hashi_seen_from(speech->puzzle, &hint->steps[hint->step_count - 1], hint->link);
    enum bridge_kind bridge =
        builds ? bridge_kind(hint->built, hint->count) : bridge_kind(hint->count, hint->built);
    hashi_say(speech, builds ? SAY_BUILD : SAY_REMOVE,
              FACTS(a_pair("pair", ends.from, ends.to), a_number("bridge", bridge)));
}

/* Where the conflict is a bridge too many in plain sight, the advice needs no introduction. */
static void tell_mistake(struct speech *speech, const hashi_hint *hint, const struct premises *all)
{
    hashi_fault_code code = hint->conflict.code;
    if (code == HASHI_NO_FAULT) {
        hashi_say(speech, SAY_DISTANT_MISTAKE, NULL);
        return;
    }
    hashi_say(speech, hashi_premises_go_beyond_board(all) ? SAY_HIDDEN_MISTAKE : SAY_MISTAKE, NULL);
    hashi_tell_proof(speech, all, NULL);
    hashi_tell_conflict(speech, &hint->conflict, all);
    if (code == HASHI_ISLAND_UNDER || code == HASHI_DISCONNECTED || hint->step_count > 0)
        hashi_say(speech, SAY_BLAME, NULL);
}

/* The proof of a bridge ends by naming it, so it needs no advice. */
void hashi_tell_hint(struct speech *speech, const hashi_hint *hint)
{
    struct premises all = {AT_ONCE, hint->steps, hint->step_count};
    if (hint->kind == HASHI_HINT_BUILD && hint->step_count > 0) {
        hashi_tell_proof(speech, &all, hint);
        return;
    }
    if (hint->kind == HASHI_HINT_BUILD)
        hashi_say(speech, SAY_SEARCHED, NULL);
    if (hint->kind == HASHI_HINT_REMOVE)
        tell_mistake(speech, hint, &all);
    hashi_tell_advice(speech, hint);
}

/* Whether its neighbours could fill the island, but only by more than two bridges on a link. */
static bool needs_triple(const hashi_puzzle *puzzle, int island)
{
    const struct junction *junction = &puzzle->junctions[island];
    int by_doubles = 0, without_limit = 0;
    for (int i = 0; i < junction->degree; i++) {
        int clue = puzzle->islands[junction->neighbors[i]].clue;
        by_doubles += clue < HASHI_MAX_BRIDGES ? clue : HASHI_MAX_BRIDGES;
        without_limit += clue;
    }
    return by_doubles < puzzle->islands[island].clue &&
           puzzle->islands[island].clue <= without_limit;
}

static void tell_triple(struct speech *speech)
{
    for (int island = 0; island < speech->puzzle->island_count; island++) {
        if (needs_triple(speech->puzzle, island)) {
            hashi_say(speech, SAY_NEEDS_TRIPLE, FACTS(an_island("island", island)));
            return;
        }
    }
}

void hashi_tell_reason(struct speech *speech, const hashi_reason *reason)
{
    struct premises all = {AT_ONCE, reason->steps, reason->step_count};
    hashi_say(speech, SAY_NO_SOLUTION, NULL);
    switch (reason->kind) {
    case HASHI_REASON_PROOF:
        hashi_tell_proof(speech, &all, NULL);
        hashi_tell_conflict(speech, &reason->conflict, &all);
        tell_triple(speech);
        break;
    case HASHI_REASON_ODD_TOTAL:
        hashi_say(speech, SAY_ODD_TOTAL,
                  FACTS(a_number("total", hashi_clue_total(speech->puzzle))));
        break;
    case HASHI_REASON_DISTANT:
        hashi_say(speech, SAY_DISTANT_CONFLICT,
                  FACTS(an_island("island", reason->conflict.islands[0])));
        break;
    case HASHI_REASON_SEARCH:
        hashi_say(speech, SAY_NO_SHORT_REASON, NULL);
        break;
    }
}
