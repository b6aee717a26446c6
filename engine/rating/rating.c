/* The player works in rounds. In each it looks over the islands that still lack bridges, finds
 * every move of the plainest kind that there is, and makes them all. A round takes more effort the
 * harder its kind, the more islands there are to look at, and the fewer moves there are to find.
 * The rating grows with the logarithm of the effort for each island, and a little with the size.
 *
 * All of it is done in integers, so that every machine gives the same rating.
 */
#include "engine/rating/rating.h"

/* What a round of each kind costs for each island that is looked at. */
static const int weights[] = {
    [MOVE_FULL_ISLAND] = 2,  [MOVE_TIGHT_ISLAND] = 5,  [MOVE_PAIR] = 7,
    [MOVE_SMALL_GROUP] = 20, [MOVE_LARGE_GROUP] = 28,  [MOVE_ONE_WAVE] = 115,
    [MOVE_TWO_WAVES] = 150,  [MOVE_THREE_WAVES] = 200, [MOVE_FAR_LOOKAHEAD] = 300,
    [MOVE_GUESS] = 1000,
};

enum {
    ONE = 256,           /* of a fixed-point number */
    COST_OF_ISLAND = 28, /* of reading its clue and drawing its bridges */
    /* The scale, in tenths. */
    TENTHS_TO_DOUBLE_EFFORT = 12,
    TENTHS_TO_DOUBLE_ISLANDS = 1,
    SCALE_OFFSET = -56,
    /* A far lookahead may try every link from every open one. The search for them ends after this
     * many such pairs, and the rest of the board counts as guesswork. */
    FAR_LOOKAHEAD_PAIRS = 12000000,
};

/* The base-2 logarithm of a positive number, times ONE. Each squaring gives one binary digit. */
static int logarithm(uint64_t number)
{
    enum { POINT = 30 };
    int whole = 63 - __builtin_clzll(number), result = whole * ONE;
    uint64_t rest = whole > POINT ? number >> (whole - POINT) : number << (POINT - whole);
    for (int digit = ONE / 2; digit > 0; digit /= 2) {
        rest = rest * rest >> POINT;
        if (rest >> (POINT + 1)) {
            rest >>= 1;
            result += digit;
        }
    }
    return result;
}

static int rating_of(uint64_t cost, int island_count)
{
    int size = logarithm(island_count), effort = logarithm(cost) - logarithm(ONE) - size;
    int rating =
        SCALE_OFFSET + (TENTHS_TO_DOUBLE_EFFORT * effort + TENTHS_TO_DOUBLE_ISLANDS * size) / ONE;
    return rating < HASHI_MIN_RATING   ? HASHI_MIN_RATING
           : rating > HASHI_MAX_RATING ? HASHI_MAX_RATING
                                       : rating;
}

static int count_unfinished(const struct bounds *bounds)
{
    int count = 0;
    for (int island = 0; island < bounds->puzzle->island_count; island++)
        count += bounds->balances[island].missing > 0;
    return count;
}

/* Finished islands still take a glance. A lone move is twice as hard to find as one of many. */
static uint64_t cost_of_round(const struct player *player, int unfinished)
{
    uint64_t looks = ONE * (3 * unfinished + player->bounds.puzzle->island_count) / 4;
    uint64_t cost = looks * weights[player->kind];
    return cost + cost / (player->move_count > 0 ? player->move_count : 1);
}

int hashi_simulate(struct player *player, const hashi_puzzle *puzzle, const uint8_t *solution,
                   enum move_kind hardest)
{
    struct bounds *bounds = &player->bounds;
    enum move_kind hardest_used = MOVE_FULL_ISLAND;
    uint64_t cost = (uint64_t)ONE * COST_OF_ISLAND * puzzle->island_count;
    int pairs_left = FAR_LOOKAHEAD_PAIRS, unfinished;
    bounds->solution = solution;
    hashi_bounds_load(bounds, puzzle, NULL);
    while ((unfinished = count_unfinished(bounds)) > 0 && hardest_used != MOVE_GUESS &&
           !bounds->meter->exhausted) {
        int pairs = 2 * unfinished * puzzle->link_count;
        bool is_too_far = hardest > MOVE_THREE_WAVES && pairs > pairs_left;
        hashi_list_moves(player, is_too_far ? MOVE_THREE_WAVES : hardest);
        cost += cost_of_round(player, unfinished);
        pairs_left -= player->kind == MOVE_FAR_LOOKAHEAD ? pairs : 0;
        hardest_used = player->kind > hardest_used ? player->kind : hardest_used;
        hashi_make_moves(player);
    }
    /* The hardest kind counts once more, over the whole board: one must think of it at all. */
    cost += (uint64_t)2 * ONE * puzzle->island_count * weights[hardest_used];
    return rating_of(cost, puzzle->island_count);
}

hashi_status hashi_rate(const hashi_puzzle *puzzle, const uint8_t *solution,
                        const hashi_budget *budget, int *rating)
{
    struct meter meter = hashi_meter(budget);
    struct player player;
    hashi_status status = HASHI_NO_MEMORY;
    if (hashi_player_init(&player, puzzle->island_count, &meter)) {
        *rating = hashi_simulate(&player, puzzle, solution, MOVE_FAR_LOOKAHEAD);
        status = meter.exhausted ? HASHI_OUT_OF_BUDGET : HASHI_OK;
    }
    hashi_player_release(&player);
    return status;
}
