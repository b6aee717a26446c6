#include "server/game/catalogue.h"

#include <assert.h>
#include <pthread.h>
#include <sodium.h>

#include "server/game/solving.h"

enum { SIDE = 5, MOST_ISLANDS = (SIDE * SIDE + 1) / 2 };

/* An image is a puzzle turned or mirrored, and its number is a set of these. */
enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4, IMAGES = 8 };

struct entry {
    int island_count, rating;
    hashi_island islands[MOST_ISLANDS];
    hashi_technique_set techniques[IMAGES]; /* hints go in reading order, so these can differ */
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

static hashi_status make_image(const struct entry *entry, int image, hashi_puzzle **puzzle,
                               uint8_t *solution)
{
    hashi_island islands[MOST_ISLANDS];
    for (int i = 0; i < entry->island_count; i++) {
        hashi_island island = entry->islands[i];
        int x = image & FLIP_X ? SIDE - 1 - island.x : island.x;
        int y = image & FLIP_Y ? SIDE - 1 - island.y : island.y;
        bool is_transposed = image & TRANSPOSE;
        islands[i] = (hashi_island){is_transposed ? y : x, is_transposed ? x : y, island.clue};
    }
    hashi_status status = hashi_puzzle_new(SIDE, SIDE, islands, entry->island_count, puzzle, NULL);
    if (status != HASHI_OK)
        return status;
    int solutions;
    status = hashi_solve(*puzzle, NULL, &solutions, solution, NULL);
    if (status != HASHI_OK)
        hashi_puzzle_free(*puzzle);
    return status;
}

/* ---- Making it ---- */

static hashi_status rate_image(struct entry *entry, int image)
{
    hashi_puzzle *puzzle;
    struct answer answer = {.solutions = 1};
    hashi_status status = make_image(entry, image, &puzzle, answer.solution);
    if (status != HASHI_OK)
        return status;
    status = answer_rate(puzzle, NULL, &answer);
    entry->rating = answer.rating;
    entry->techniques[image] = answer.techniques;
    hashi_puzzle_free(puzzle);
    return status;
}

static hashi_status make_entry(struct entry *entry, const hashi_budget *budget)
{
    hashi_puzzle *puzzle;
    hashi_status status = hashi_generate_within(catalogue.generator, budget, &puzzle, NULL);
    if (status != HASHI_OK)
        return status;
    entry->island_count = hashi_island_count(puzzle);
    for (int i = 0; i < entry->island_count; i++)
        entry->islands[i] = hashi_island_at(puzzle, i);
    hashi_puzzle_free(puzzle);
    for (int image = 0; image < IMAGES && status == HASHI_OK; image++)
        status = rate_image(entry, image);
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

/* One of the images that meet a recipe, at random; -1 if none does. */
static int choose_image(const struct entry *entry, const hashi_recipe *recipe)
{
    hashi_ratings ratings = recipe->ratings;
    if (ratings.highest && (entry->rating < ratings.lowest || entry->rating > ratings.highest))
        return -1;
    int first = (int)randombytes_uniform(IMAGES);
    for (int image = first; image < first + IMAGES; image++)
        if (!(recipe->techniques & ~entry->techniques[image % IMAGES]))
            return image % IMAGES;
    return -1;
}

hashi_status catalogue_next(struct catalogue_walk *walk, const hashi_recipe *recipe,
                            const hashi_budget *budget, hashi_puzzle **puzzle, uint8_t *solution)
{
    assert(catalogue_covers(recipe));
    hashi_status status = catalogue_is_complete() ? HASHI_OK : complete(budget);
    while (status == HASHI_OK && walk->visited < CATALOGUE_SIZE) {
        const struct entry *entry = visit_another(walk);
        int image = choose_image(entry, recipe);
        if (image >= 0)
            return make_image(entry, image, puzzle, solution);
    }
    return status == HASHI_OK ? HASHI_RUN_OUT : status;
}
