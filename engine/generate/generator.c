/* Draws a solution, counts its clues, and lets the techniques of the grade loose on them. Where
 * they get stuck, or a hint is too long, bridges are added there and they try again. A puzzle that
 * the techniques finish has one solution, so no search is needed to know that. */
#include "engine/hashi.h"

#include <stdlib.h>
#include <string.h>

#include "engine/generate/audit.h"
#include "engine/generate/sketch.h"
#include "engine/logic/closure.h"

enum {
    DEFAULT_LONGEST_HINT = 12,
    /* A puzzle, which has more hints than islands, may have a long one for each this many. */
    ISLANDS_PER_LONG_HINT = 40,
    /* It may have a few more by luck, each with this chance in percent. Small hard boards are so
     * few that they must not be shut out. */
    CHANCE_OF_LONG_HINT = 30,
    MOST_LUCK = 4,
    /* The bound on the search for one puzzle, as the cells of all the layouts that it may try. */
    CELLS_TO_TRY = 5000000,
};

/* Doubles make full islands, which are easy to start from. The fewer the loops, the more it
 * matters that all islands must be joined. Bold repairs are quick, but mend the hard places too. */
static const struct style styles[] = {
    [HASHI_EASY] = {.doubles = 38, .loops = 25, .repairs = 33},
    [HASHI_MEDIUM] = {.doubles = 25, .loops = 10, .repairs = 20},
    [HASHI_HARD] = {.doubles = 24, .loops = 8, .repairs = 20},
};

struct hashi_generator {
    hashi_recipe recipe;
    struct dice dice;
    struct meter meter; /* without a budget */
    struct bounds bounds;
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
    if (recipe.longest_hint == 0)
        recipe.longest_hint = DEFAULT_LONGEST_HINT;
    if (!is_side(recipe.width) || !is_side(recipe.height) || (unsigned)recipe.grade > HASHI_HARD ||
        recipe.longest_hint < LONGEST_EASY_HINT)
        return HASHI_INVALID;
    hashi_generator *made = calloc(1, sizeof *made);
    if (!made)
        return HASHI_NO_MEMORY;
    made->recipe = recipe;
    made->sketch.style = styles[recipe.grade];
    made->dice = hashi_dice(seed, seed_size);
    made->meter = hashi_meter(NULL);
    if (!hashi_bounds_init(&made->bounds, MOST_GENERATED_ISLANDS, &made->meter) ||
        !hashi_prover_init(&made->prover, MOST_GENERATED_ISLANDS, &made->meter)) {
        hashi_generator_free(made);
        return HASHI_NO_MEMORY;
    }
    made->bounds.solution = made->prover.explorer.solution = made->sketch.solution;
    *generator = made;
    return HASHI_OK;
}

void hashi_generator_free(hashi_generator *generator)
{
    if (!generator)
        return;
    hashi_bounds_release(&generator->bounds);
    hashi_prover_release(&generator->prover);
    free(generator);
}

static int list_open_links(const struct bounds *bounds, int16_t *open)
{
    int count = 0;
    for (int link = 0; link < bounds->puzzle->link_count; link++) {
        open[count] = (int16_t)link;
        count += hashi_is_open(bounds, link);
    }
    return count;
}

/* Adds bridges to some of the links that the techniques left open. False if none has room. */
static bool repair_ambiguity(hashi_generator *generator)
{
    int16_t open[2 * MOST_GENERATED_ISLANDS];
    int count = list_open_links(&generator->bounds, open), added = 0;
    int wanted = 1 + count * generator->sketch.style.repairs / 100;
    while (added < wanted && count > 0) {
        int chosen = hashi_roll(&generator->dice, count);
        added += hashi_add_bridge(&generator->sketch, open[chosen]);
        open[chosen] = open[--count];
    }
    return added > 0;
}

/* Adds a bridge to a link of the hint that was too long. False if none has room. */
static bool repair_hint(hashi_generator *generator)
{
    const struct proof *proof = &generator->prover.best;
    for (int i = 0; generator->prover.has_best && i < proof->count; i++)
        if (hashi_add_bridge(&generator->sketch, proof->steps[i].deduction.link))
            return true;
    return false;
}

/* Repairs the sketch until it meets the recipe. False if it turns out too easy, or will not mend.
 * Each round adds a bridge, so there are at most two for each link. */
static bool refine(hashi_generator *generator, struct hint_limits limits)
{
    hashi_grade wanted = generator->recipe.grade;
    for (bool repaired = true; repaired;) {
        hashi_bounds_load(&generator->bounds, generator->sketch.puzzle, NULL);
        hashi_grade grade = hashi_close(&generator->bounds, wanted);
        if (grade > wanted)
            repaired = repair_ambiguity(generator);
        else if (grade < wanted)
            return false;
        else if (grade == HASHI_EASY || hashi_audit_hints(&generator->prover, &generator->bounds,
                                                          generator->sketch.puzzle, limits))
            return true;
        else
            repaired = repair_hint(generator);
    }
    return false;
}

static hashi_status try_layout(hashi_generator *generator, int luck)
{
    if (!hashi_grow_layout(&generator->layout, generator->recipe.width, generator->recipe.height,
                           &generator->dice))
        return HASHI_NOT_FOUND;
    hashi_status status =
        hashi_draw_sketch(&generator->sketch, &generator->layout, &generator->dice);
    if (status != HASHI_OK)
        return status;
    struct hint_limits limits = {generator->recipe.longest_hint,
                                 generator->layout.island_count / ISLANDS_PER_LONG_HINT + luck};
    if (refine(generator, limits))
        return HASHI_OK;
    hashi_puzzle_free(generator->sketch.puzzle);
    status = hashi_prover_status(&generator->prover);
    return status == HASHI_OK ? HASHI_NOT_FOUND : status;
}

hashi_status hashi_generate(hashi_generator *generator, hashi_puzzle **puzzle, uint8_t *solution)
{
    *puzzle = NULL;
    int luck = 0;
    while (luck < MOST_LUCK && hashi_chance(&generator->dice, CHANCE_OF_LONG_HINT))
        luck++;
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
