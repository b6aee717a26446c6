#include "server/game/catalogue.h"

#include <assert.h>
#include <pthread.h>
#include <sodium.h>
#include <string.h>

#include "server/game/solving.h"

enum { SIDE = 5, MOST_ISLANDS = (SIDE * SIDE + 1) / 2, MOST_LINKS = 2 * MOST_ISLANDS };

struct entry {
    int island_count, rating;
    hashi_technique_set techniques;
    hashi_island islands[MOST_ISLANDS];
    uint8_t solution[MOST_LINKS];
};

/* Once the count is full nothing changes, so a walk reads the entries without the lock. */
static struct {
    pthread_mutex_t lock;       /* held by the thread that adds entries */
    hashi_generator *generator; /* kept while the catalogue is partly made */
    atomic_int count;
    struct entry entries[CATALOGUE_SIZE];
} catalogue = {PTHREAD_MUTEX_INITIALIZER};

bool catalogue_covers(const hashi_recipe *recipe)
{
    hashi_ratings medium = hashi_reach((hashi_recipe){SIDE, SIDE, HASHI_MEDIUM});
    bool is_hard =
        recipe->any_grade ? recipe->ratings.lowest > medium.highest : recipe->grade == HASHI_HARD;
    return recipe->width == SIDE && recipe->height == SIDE && is_hard && !recipe->longest_hint;
}

bool catalogue_is_complete(void)
{
    return catalogue.count == CATALOGUE_SIZE;
}

/* ---- Making it ---- */

static hashi_status make_entry(struct entry *entry, const hashi_budget *budget)
{
    hashi_puzzle *puzzle;
    struct answer answer = {.solutions = 1};
    hashi_status status =
        hashi_generate_within(catalogue.generator, budget, &puzzle, answer.solution);
    if (status != HASHI_OK)
        return status;
    status = answer_rate(puzzle, NULL, &answer);
    *entry = (struct entry){hashi_island_count(puzzle), answer.rating, answer.techniques};
    for (int i = 0; i < entry->island_count; i++)
        entry->islands[i] = hashi_island_at(puzzle, i);
    memcpy(entry->solution, answer.solution, (size_t)hashi_link_count(puzzle));
    hashi_puzzle_free(puzzle);
    return status;
}

/* A generator that has failed is not used again, and a new one would repeat the entries so far. */
static hashi_status add_missing_entries(const hashi_budget *budget)
{
    static const hashi_recipe kind = {SIDE, SIDE, HASHI_HARD, .distinct = true};
    hashi_status status = HASHI_OK;
    if (!catalogue.generator && !catalogue_is_complete()) {
        catalogue.count = 0;
        status = hashi_generator_new(kind, "", 0, &catalogue.generator);
    }
    while (status == HASHI_OK && !catalogue_is_complete()) {
        status = make_entry(&catalogue.entries[catalogue.count], budget);
        catalogue.count += status == HASHI_OK;
    }
    assert(status != HASHI_RUN_OUT);
    if (status != HASHI_OUT_OF_BUDGET) {
        hashi_generator_free(catalogue.generator);
        catalogue.generator = NULL;
    }
    return status;
}

static hashi_status complete(const hashi_budget *budget)
{
    pthread_mutex_lock(&catalogue.lock);
    hashi_status status = add_missing_entries(budget);
    pthread_mutex_unlock(&catalogue.lock);
    return status;
}

/* ---- Walking it ---- */

static const struct entry *visit_another(struct catalogue_walk *walk)
{
    uint32_t to_pass = randombytes_uniform((uint32_t)(CATALOGUE_SIZE - walk->visited++));
    int i = 0;
    while (walk->was_visited[i] || to_pass-- > 0)
        i++;
    walk->was_visited[i] = true;
    return &catalogue.entries[i];
}

static bool meets(const struct entry *entry, const hashi_recipe *recipe)
{
    hashi_ratings ratings = recipe->ratings;
    return !(recipe->techniques & ~entry->techniques) &&
           (!ratings.highest ||
            (entry->rating >= ratings.lowest && entry->rating <= ratings.highest));
}

hashi_status catalogue_next(struct catalogue_walk *walk, const hashi_recipe *recipe,
                            const hashi_budget *budget, hashi_puzzle **puzzle, uint8_t *solution)
{
    assert(catalogue_covers(recipe));
    hashi_status status = catalogue_is_complete() ? HASHI_OK : complete(budget);
    while (status == HASHI_OK && walk->visited < CATALOGUE_SIZE) {
        const struct entry *entry = visit_another(walk);
        if (meets(entry, recipe)) {
            memcpy(solution, entry->solution, sizeof entry->solution);
            return hashi_puzzle_new(SIDE, SIDE, entry->islands, entry->island_count, puzzle, NULL);
        }
    }
    return status == HASHI_OK ? HASHI_RUN_OUT : status;
}
