/* The easy techniques see no further than a link's two ends and what crosses it, so they are tried
 * only around the changes on the trail. The others are tried on every link, once those run dry. */
#include "engine/logic/closure.h"

#include <assert.h>
#include <string.h>

#include "engine/logic/conflict.h"

static bool can_go_on(const struct bounds *bounds)
{
    return bounds->broken_at == UNBROKEN && !bounds->meter->exhausted;
}

static inline void try_bound(struct bounds *bounds, hashi_grade grade, int island, int link,
                             hashi_bound bound)
{
    struct deduction deduction = {.link = link, .island = island, .bound = bound};
    if (bounds->broken_at == UNBROKEN && hashi_deduce(bounds, grade, &deduction))
        hashi_apply(bounds, &deduction);
}

static inline void try_upper_bound(struct bounds *bounds, int link)
{
    try_bound(bounds, HASHI_EASY, bounds->puzzle->links[link].from, link, HASHI_AT_MOST);
}

/* An island that can spare a whole link needs none in particular. */
static inline void try_island(struct bounds *bounds, int island)
{
    struct balance balance = bounds->balances[island];
    if (balance.missing == 0 || balance.spare >= HASHI_MAX_BRIDGES)
        return;
    const struct junction *junction = &bounds->puzzle->junctions[island];
    for (int i = 0; i < junction->degree; i++) {
        struct range range = bounds->ranges[junction->links[i]];
        if (range.most - range.least > balance.spare)
            try_bound(bounds, HASHI_EASY, island, junction->links[i], HASHI_AT_LEAST);
    }
}

static void try_around(struct bounds *bounds, struct tightening change)
{
    const hashi_puzzle *puzzle = bounds->puzzle;
    if (change.bound == HASHI_AT_MOST) {
        try_island(bounds, puzzle->links[change.link].from);
        try_island(bounds, puzzle->links[change.link].to);
        return;
    }
    int end = puzzle->first_crossing[change.link + 1];
    for (int i = puzzle->first_crossing[change.link]; i < end; i++)
        try_upper_bound(bounds, puzzle->crossings[i]);
}

/* The bounds were closed under the easy techniques when the trail had the length `since`. */
static void close_easy(struct bounds *bounds, int since)
{
    for (int next = since; next < bounds->trail_length && bounds->broken_at == UNBROKEN; next++)
        try_around(bounds, bounds->trail[next]);
    hashi_charge(bounds->meter, bounds->trail_length - since);
}

static inline void sweep(struct bounds *bounds, hashi_bound bound)
{
    const hashi_puzzle *puzzle = bounds->puzzle;
    for (int link = 0; link < puzzle->link_count; link++) {
        if (!hashi_is_open(bounds, link))
            continue;
        int since = bounds->trail_length;
        try_bound(bounds, HASHI_MEDIUM, puzzle->links[link].from, link, bound);
        if (bounds->trail_length > since)
            close_easy(bounds, since);
    }
    hashi_charge(bounds->meter, puzzle->link_count);
}

/* Lower bounds come last, since they need a survey that any other change may put out of date. */
static void close_medium(struct bounds *bounds)
{
    while (can_go_on(bounds)) {
        int before = bounds->trail_length;
        sweep(bounds, HASHI_AT_MOST);
        if (hashi_is_broken(bounds))
            return;
        sweep(bounds, HASHI_AT_LEAST);
        if (bounds->trail_length == before)
            return;
    }
}

struct deduction hashi_lookahead_at(const struct bounds *bounds, int link, hashi_bound bound)
{
    struct range range = bounds->ranges[link];
    assert(hashi_is_open(bounds, link));
    return (struct deduction){.link = link,
                              .island = bounds->puzzle->links[link].from,
                              .bound = bound,
                              .count = bound == HASHI_AT_LEAST ? range.least + 1 : range.most - 1,
                              .technique = HASHI_LOOKAHEAD};
}

void hashi_suppose_opposite(struct bounds *bounds, const struct deduction *lookahead)
{
    assert(lookahead->technique == HASHI_LOOKAHEAD);
    if (lookahead->bound == HASHI_AT_LEAST)
        hashi_tighten(bounds, lookahead->link, HASHI_AT_MOST, lookahead->count - 1);
    else
        hashi_tighten(bounds, lookahead->link, HASHI_AT_LEAST, lookahead->count + 1);
}

/* For each link, the counts that it took in a supposition which broke no rule. To suppose such a
 * count leads to no more than that supposition did, so it need not be tried. */
struct harmless {
    bool counts[HASHI_MAX_LINKS][HASHI_MAX_BRIDGES + 1];
};

static void reset_harmless(struct harmless *harmless, const struct bounds *bounds)
{
    memset(harmless->counts, 0, bounds->puzzle->link_count * sizeof *harmless->counts);
    for (int link = 0; bounds->solution && link < bounds->puzzle->link_count; link++)
        harmless->counts[link][bounds->solution[link]] = true;
}

static void note_harmless(struct harmless *harmless, const struct bounds *bounds, int since)
{
    for (int i = since; i < bounds->trail_length; i++) {
        int link = bounds->trail[i].link;
        if (!hashi_is_open(bounds, link))
            harmless->counts[link][bounds->ranges[link].least] = true;
    }
}

static bool lookahead_holds(struct bounds *bounds, int link, hashi_bound bound,
                            struct harmless *harmless)
{
    struct range range = bounds->ranges[link];
    int supposed = bound == HASHI_AT_LEAST ? range.least : range.most;
    if (!hashi_is_open(bounds, link) || harmless->counts[link][supposed] || !can_go_on(bounds))
        return false;
    struct deduction lookahead = hashi_lookahead_at(bounds, link, bound);
    int since = bounds->trail_length;
    hashi_suppose_opposite(bounds, &lookahead);
    close_easy(bounds, since);
    close_medium(bounds);
    bool holds = hashi_is_broken(bounds);
    if (!holds)
        note_harmless(harmless, bounds, since);
    hashi_rewind(bounds, since);
    return holds;
}

int hashi_list_lookaheads(struct bounds *bounds, hashi_bound bound, struct deduction *found)
{
    struct harmless harmless;
    reset_harmless(&harmless, bounds);
    int count = 0;
    for (int link = 0; link < bounds->puzzle->link_count; link++)
        if (lookahead_holds(bounds, link, bound, &harmless))
            found[count++] = hashi_lookahead_at(bounds, link, bound);
    return count;
}

static void try_lookahead(struct bounds *bounds, int link, hashi_bound bound,
                          struct harmless *harmless)
{
    if (!lookahead_holds(bounds, link, bound, harmless))
        return;
    struct deduction lookahead = hashi_lookahead_at(bounds, link, bound);
    int since = bounds->trail_length;
    hashi_apply(bounds, &lookahead);
    close_easy(bounds, since);
    close_medium(bounds);
}

/* After a change, a count noted as harmless may no longer be. So passes go on until one changes
 * nothing. */
static void close_hard(struct bounds *bounds)
{
    struct harmless harmless;
    int before;
    do {
        before = bounds->trail_length;
        reset_harmless(&harmless, bounds);
        for (int link = 0; link < bounds->puzzle->link_count; link++) {
            try_lookahead(bounds, link, HASHI_AT_LEAST, &harmless);
            try_lookahead(bounds, link, HASHI_AT_MOST, &harmless);
        }
    } while (bounds->trail_length > before);
}

hashi_grade hashi_close(struct bounds *bounds, hashi_grade hardest)
{
    int since = bounds->trail_length;
    for (int link = 0; link < bounds->puzzle->link_count; link++)
        try_upper_bound(bounds, link);
    for (int island = 0; island < bounds->puzzle->island_count; island++)
        try_island(bounds, island);
    close_easy(bounds, since);
    if (hashi_is_finished(bounds))
        return HASHI_EASY;
    if (hardest >= HASHI_MEDIUM) {
        close_medium(bounds);
        if (hashi_is_finished(bounds))
            return HASHI_MEDIUM;
    }
    if (hardest >= HASHI_HARD) {
        close_hard(bounds);
        if (hashi_is_finished(bounds))
            return HASHI_HARD;
    }
    return HASHI_EXTREME;
}
