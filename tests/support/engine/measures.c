#include "tests/support/engine/measures.h"

#include <stdlib.h>

#include "engine/logic/closure.h"
#include "tests/support/engine/hints.h"

struct progress {
    int open, built; /* links */
};

static struct progress progress_with(const hashi_puzzle *puzzle, hashi_grade hardest)
{
    struct meter meter = hashi_meter(NULL);
    struct bounds bounds;
    if (!hashi_bounds_init(&bounds, puzzle->island_count, &meter))
        abort();
    hashi_bounds_load(&bounds, puzzle, NULL);
    hashi_close(&bounds, hardest);
    struct progress progress = {0};
    for (int link = 0; link < puzzle->link_count; link++) {
        progress.open += hashi_is_open(&bounds, link);
        progress.built += bounds.ranges[link].least > 0;
    }
    hashi_bounds_release(&bounds);
    return progress;
}

double depth_of(const hashi_puzzle *puzzle, hashi_grade grade)
{
    return (double)progress_with(puzzle, grade - 1).open / puzzle->link_count;
}

int opening_of(const hashi_puzzle *puzzle)
{
    return progress_with(puzzle, HASHI_EASY).built;
}

struct looks looks_of(const hashi_puzzle *puzzle, const uint8_t *solution)
{
    double islands = puzzle->island_count, built = 0, doubles = 0, high_clues = 0;
    for (int link = 0; link < puzzle->link_count; link++) {
        built += solution[link] > 0;
        doubles += solution[link] == 2;
    }
    for (int island = 0; island < puzzle->island_count; island++)
        high_clues += puzzle->islands[island].clue >= 6;
    return (struct looks){islands / (puzzle->width * puzzle->height), doubles / built,
                          high_clues / islands, (built - (islands - 1)) / islands};
}

static void add_hint(struct hint_totals *totals, const hashi_hint *hint)
{
    for (int i = 0; i < hint->step_count; i++)
        if (hint->steps[i].pattern != HASHI_NO_PATTERN)
            totals->used |= hashi_technique_set_named(hashi_pattern_name(hint->steps[i].pattern));
    int length = hint_length(hint);
    if (hint->technique == HASHI_LOOKAHEAD) {
        totals->lookaheads++;
        totals->before_last_lookahead = totals->hints;
    }
    totals->hints++;
    totals->short_ones += length <= 3;
    totals->longest = length > totals->longest ? length : totals->longest;
    totals->used |= 1U << hint->technique;
    for (int i = 0; i < hint->step_count; i++)
        totals->used |= 1U << hint->steps[i].technique;
}

struct hint_totals follow_hints(const hashi_puzzle *puzzle, const uint8_t *solution)
{
    struct hint_totals totals = {0};
    uint8_t board[HASHI_MAX_LINKS] = {0};
    hashi_hint *hint;
    while (hashi_find_hint(puzzle, solution, board, NULL, &hint) == HASHI_OK &&
           hint->kind == HASHI_HINT_BUILD) {
        add_hint(&totals, hint);
        board[hint->link] = (uint8_t)hint->count;
        hashi_hint_free(hint);
    }
    if (!hint || hint->kind != HASHI_HINT_SOLVED)
        abort();
    hashi_hint_free(hint);
    return totals;
}
