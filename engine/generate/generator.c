/* Draws a solution, counts its clues, and lets the techniques of the grade loose on them. Where
 * they get stuck, or a hint is too long, one link is redrawn and they try again. A puzzle that the
 * techniques finish has one solution, so no search is needed to know that. */
#include "engine/hashi.h"

#include <stdlib.h>
#include <string.h>

#include "engine/generate/audit.h"
#include "engine/generate/sketch.h"
#include "engine/logic/closure.h"

enum {
    DEFAULT_LONGEST_HINT = 12,
    LONG_HINT_PERCENT = 3,
    /* The bound on the search for one puzzle, as the cells of all the layouts that it may try. */
    CELLS_TO_TRY = 5000000,
};

struct hashi_generator {
    hashi_recipe recipe;
    struct dice dice;
    struct meter meter; /* without a budget */
    struct prover prover;
    struct layout layout;
    struct sketch sketch;
};

static bool is_side(int length)
{
    return length >= HASHI_MIN_GENERATED_SIDE && length <= HASHI_MAX_GENERATED_SIDE;
}

hashi_status hashi_generator_new(hashi_recipe recipe, const void *seed, size_t seed_size,
                                 hashi_generator **generator)
{
    *generator = NULL;
    if (!is_side(recipe.width) || !is_side(recipe.height) || (unsigned)recipe.grade > HASHI_HARD ||
        recipe.longest_hint < 0)
        return HASHI_INVALID;
    hashi_generator *made = malloc(sizeof *made);
    if (!made)
        return HASHI_NO_MEMORY;
    made->recipe = recipe;
    if (recipe.longest_hint == 0)
        made->recipe.longest_hint = DEFAULT_LONGEST_HINT;
    made->dice = hashi_dice(seed, seed_size);
    made->meter = hashi_meter(NULL);
    if (!hashi_prover_init(&made->prover, MOST_GENERATED_ISLANDS, &made->meter)) {
        hashi_generator_free(made);
        return HASHI_NO_MEMORY;
    }
    *generator = made;
    return HASHI_OK;
}

void hashi_generator_free(hashi_generator *generator)
{
    if (generator)
        hashi_prover_release(&generator->prover);
    free(generator);
}

static void redraw_open_link(hashi_generator *generator)
{
    const struct bounds *bounds = &generator->prover.explorer;
    int16_t open[2 * MOST_GENERATED_ISLANDS];
    int count = 0;
    for (int link = 0; link < bounds->puzzle->link_count; link++) {
        open[count] = (int16_t)link;
        count += hashi_is_open(bounds, link);
    }
    while (count > 0) {
        int chosen = hashi_roll(&generator->dice, count);
        if (hashi_redraw_link(&generator->sketch, open[chosen], &generator->dice))
            return;
        open[chosen] = open[--count];
    }
}

/* Repairs the sketch until it meets the recipe. False if it turns out too easy, or will not mend.
 */
static bool refine(hashi_generator *generator, int luck)
{
    const hashi_puzzle *puzzle = generator->sketch.puzzle;
    struct bounds *bounds = &generator->prover.explorer;
    struct patience patience = {generator->recipe.longest_hint,
                                (puzzle->island_count * LONG_HINT_PERCENT + luck) / 100};
    for (int repairs = 0; repairs < puzzle->island_count; repairs++) {
        hashi_bounds_load(bounds, puzzle, NULL);
        hashi_grade grade = hashi_close(bounds, generator->recipe.grade);
        if (grade < generator->recipe.grade)
            return false;
        if (grade > generator->recipe.grade) {
            redraw_open_link(generator);
            continue;
        }
        int link = hashi_audit_hints(&generator->prover, puzzle, patience);
        if (link == HASHI_NO_LINK)
            return true;
        hashi_redraw_link(&generator->sketch, link, &generator->dice);
    }
    return false;
}

static hashi_status try_layout(hashi_generator *generator, int luck)
{
    struct sketch *sketch = &generator->sketch;
    if (!hashi_grow_layout(&generator->layout, generator->recipe.width, generator->recipe.height,
                           &generator->dice))
        return HASHI_NOT_FOUND;
    hashi_status status = hashi_sketch_new(sketch, &generator->layout);
    if (status != HASHI_OK)
        return status;
    hashi_draw_bridges(sketch, &generator->layout, &generator->dice);
    bool found = refine(generator, luck);
    status = hashi_prover_status(&generator->prover);
    if (status == HASHI_OK && found)
        return HASHI_OK;
    hashi_puzzle_free(sketch->puzzle);
    return status == HASHI_OK ? HASHI_NOT_FOUND : status;
}

hashi_status hashi_generate(hashi_generator *generator, hashi_puzzle **puzzle, uint8_t *solution)
{
    *puzzle = NULL;
    int luck = hashi_roll(&generator->dice, 100);
    int tries = CELLS_TO_TRY / (generator->recipe.width * generator->recipe.height);
    hashi_status status = HASHI_NOT_FOUND;
    while (status == HASHI_NOT_FOUND && tries-- > 0)
        status = try_layout(generator, luck);
    if (status != HASHI_OK)
        return status;
    *puzzle = generator->sketch.puzzle;
    if (solution)
        memcpy(solution, generator->sketch.solution, (*puzzle)->link_count);
    return HASHI_OK;
}
