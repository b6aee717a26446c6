#include "server/game/supply.h"

#include <sodium.h>

/* A search that holds a tolerated shape stops looking for an unused one after fewer tries. */
enum { TRIES_FOR_UNUSED = 40, MOST_TRIES = 300 };

const int standard_sizes[STANDARD_SIZE_COUNT] = {5, 7, 9, 10};

int standard_size_index(int size)
{
    for (int i = 0; i < STANDARD_SIZE_COUNT; i++)
        if (standard_sizes[i] == size)
            return i;
    return -1;
}

struct search {
    hashi_generator *generator;
    hashi_grade grade;
    struct stored_puzzle *candidate;
    unsigned uses;
};

static hashi_status next_candidate(struct search *search)
{
    hashi_puzzle *puzzle;
    uint8_t solution[HASHI_MAX_LINKS];
    hashi_status status = hashi_generate(search->generator, &puzzle, solution);
    if (status != HASHI_OK)
        return status;
    search->candidate = stored_puzzle_new(puzzle);
    if (!search->candidate)
        return HASHI_NO_MEMORY;
    stored_puzzle_set_answer(search->candidate, solution, search->grade);
    return HASHI_OK;
}

static bool find_uses(struct db_tx *tx, void *context)
{
    struct search *search = context;
    search->uses = puzzles_shape_uses(tx, &search->candidate->shape);
    return true;
}

/* *draft holds the first tolerated candidate until an unused one turns up. */
static enum db_outcome search_for(struct db *db, struct puzzle_spec spec, struct search *search,
                                  struct stored_puzzle **draft)
{
    for (int try = 0; try < (*draft ? TRIES_FOR_UNUSED : MOST_TRIES); try++) {
        hashi_status status = next_candidate(search);
        if (status != HASHI_OK)
            return status == HASHI_NOT_FOUND ? DB_OK : DB_FAULT;
        enum db_outcome outcome = db_read(db, find_uses, search);
        bool is_better = *draft ? !search->uses : !(search->uses & ~spec.tolerated_uses);
        stored_puzzle_release(is_better ? *draft : search->candidate);
        if (is_better)
            *draft = search->candidate;
        if (outcome != DB_OK || !search->uses)
            return outcome;
    }
    return DB_OK;
}

enum db_outcome supply_draft(struct db *db, struct puzzle_spec spec, struct stored_puzzle **draft)
{
    uint8_t seed[32];
    randombytes_buf(seed, sizeof seed);
    struct search search = {.grade = spec.recipe.grade};
    *draft = NULL;
    if (hashi_generator_new(spec.recipe, seed, sizeof seed, &search.generator) != HASHI_OK)
        return DB_FAULT;
    enum db_outcome outcome = search_for(db, spec, &search, draft);
    hashi_generator_free(search.generator);
    if (outcome != DB_OK) {
        stored_puzzle_release(*draft);
        *draft = NULL;
    }
    return outcome;
}

bool supply_is_free(struct db_tx *tx, struct puzzle_spec spec, const struct stored_puzzle *draft)
{
    return !(puzzles_shape_uses(tx, &draft->shape) & ~spec.tolerated_uses);
}
