/* Each link outside a spanning tree closes one loop, and gives a word of its own to every link of
 * that loop. A link's label is the XOR of the words that it is given. A loop crosses a cut an even
 * number of times, so across a cut every word cancels out. Other links may cancel by chance, so a
 * walk confirms each suspected cut. */
#include "engine/rating/cuts.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/logic/survey.h"

enum { LABEL_BITS = 32 };

bool hashi_cuts_init(struct cuts *cuts, int island_count)
{
    size_t islands = island_count;
    *cuts = (struct cuts){.labels = malloc(2 * islands * sizeof *cuts->labels),
                          .entries = malloc(islands * sizeof *cuts->entries)};
    return cuts->labels && cuts->entries;
}

void hashi_cuts_release(struct cuts *cuts)
{
    free(cuts->labels);
    free(cuts->entries);
}

/* Any well-mixed function of the link will do. */
static uint32_t word_for(int link)
{
    uint32_t word = (uint32_t)(link + 1) * 0x9e3779b1;
    return (word ^ word >> 15) * 0x85ebca6b;
}

/* Leaves the islands in bounds->focus, each after the one from which the tree reaches it. */
static void span_board(struct cuts *cuts, struct bounds *bounds)
{
    struct island_set *reached = &bounds->focus;
    hashi_set_clear(reached);
    hashi_set_add(reached, 0);
    for (int member = 0; member < reached->count; member++) {
        const struct junction *junction = &bounds->puzzle->junctions[reached->members[member]];
        for (int i = 0; i < junction->degree; i++) {
            int link = junction->links[i], neighbor = junction->neighbors[i];
            if (bounds->ranges[link].most > 0 && !reached->has[neighbor]) {
                hashi_set_add(reached, neighbor);
                cuts->entries[neighbor] = (int16_t)link;
            }
        }
    }
    assert(reached->count == bounds->puzzle->island_count);
}

/* The links of one island are a cut too. From the leaves up, that gives each link of the tree its
 * label: the XOR of the other labels at the island that it leads to. */
void hashi_label_links(struct cuts *cuts, struct bounds *bounds)
{
    const hashi_puzzle *puzzle = bounds->puzzle;
    span_board(cuts, bounds);
    for (int link = 0; link < puzzle->link_count; link++)
        cuts->labels[link] = bounds->ranges[link].most > 0 ? word_for(link) : 0;
    for (int member = puzzle->island_count - 1; member > 0; member--) {
        int island = bounds->focus.members[member];
        const struct junction *junction = &puzzle->junctions[island];
        uint32_t all = 0;
        for (int i = 0; i < junction->degree; i++)
            all ^= cuts->labels[junction->links[i]];
        cuts->labels[cuts->entries[island]] ^= all;
    }
    cuts->labelled_at = bounds->trail_length;
    hashi_charge(bounds->meter, puzzle->link_count);
}

/* Gaussian elimination. False if the label is an XOR of those that the basis has taken in. */
static bool extend_basis(uint32_t *basis, int *size, uint32_t label)
{
    for (int i = 0; i < *size; i++)
        label = (label ^ basis[i]) < label ? label ^ basis[i] : label;
    if (label == 0)
        return false;
    assert(*size < LABEL_BITS);
    basis[(*size)++] = label;
    return true;
}

/* A link may close in two tightenings, and must not count twice. */
static bool is_latest_on_its_link(const struct bounds *bounds, int position)
{
    for (int later = position + 1; later < bounds->trail_length; later++)
        if (bounds->trail[later].link == bounds->trail[position].link)
            return false;
    return true;
}

bool hashi_is_cut(const struct cuts *cuts, struct bounds *bounds)
{
    uint32_t basis[LABEL_BITS];
    int size = 0;
    for (int i = cuts->labelled_at; i < bounds->trail_length; i++) {
        int link = bounds->trail[i].link;
        if (bounds->ranges[link].most == 0 && is_latest_on_its_link(bounds, i) &&
            !extend_basis(basis, &size, cuts->labels[link]))
            return !hashi_is_connected(bounds);
    }
    return false;
}
