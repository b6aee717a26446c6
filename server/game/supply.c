#include "server/game/supply.h"

#include <sodium.h>

#include "db/base/days.h"

/* After the first few tries, a shape with a tolerated use will do. */
enum { TRIES_FOR_UNUSED = 40, MOST_TRIES = 300 };
enum { LONGEST_DAILY_HINT = 6, SMALLEST_SIZE = 5 };

const int standard_sizes[STANDARD_SIZE_COUNT] = {5, 7, 9, 10};

int standard_size_index(int size)
{
    for (int i = 0; i < STANDARD_SIZE_COUNT; i++)
        if (standard_sizes[i] == size)
            return i;
    return -1;
}

/* There are too few harder 5x5 boards to last for years. */
struct order order_for_daily(struct daily daily)
{
    static const hashi_grade by_weekday[] = {HASHI_EASY,   HASHI_EASY, HASHI_MEDIUM, HASHI_MEDIUM,
                                             HASHI_MEDIUM, HASHI_HARD, HASHI_HARD};
    hashi_grade grade =
        daily.size == SMALLEST_SIZE ? HASHI_EASY : by_weekday[day_of_week(daily.day)];
    /* No amount of racing or importing may leave a date without its daily. */
    return (struct order){{daily.size, daily.size, grade, LONGEST_DAILY_HINT},
                          USED_BY_PAST_RACE | USED_AS_IMPORT};
}

struct order order_for_stock(struct kind kind)
{
    return (struct order){{kind.width, kind.height, kind.grade, 0},
                          USED_BY_PAST_RACE | USED_AS_IMPORT};
}

struct order order_for_race(int size, hashi_grade grade)
{
    return (struct order){{size, size, grade, 0}, USED_BY_PAST_RACE};
}

/* The caps for 5x5 leave most of its few medium and hard boards to races. */
struct stock_bounds stock_bounds_of(struct kind kind)
{
    static const struct stock_bounds unusual = {20, 20}, standard = {32, 1000};
    static const struct stock_bounds smallest[] = {
        [HASHI_EASY] = {32, 1000}, [HASHI_MEDIUM] = {32, 200}, [HASHI_HARD] = {16, 48}};
    if (kind.width != kind.height || standard_size_index(kind.width) < 0)
        return unusual;
    return kind.width == SMALLEST_SIZE ? smallest[kind.grade] : standard;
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
static enum db_outcome search_for(struct db *db, struct order order, struct search *search,
                                  struct stored_puzzle **draft)
{
    for (int try = 0; try < (*draft ? TRIES_FOR_UNUSED : MOST_TRIES); try++) {
        hashi_status status = next_candidate(search);
        if (status != HASHI_OK)
            return status == HASHI_NOT_FOUND ? DB_OK : DB_FAULT;
        enum db_outcome outcome = db_read(db, find_uses, search);
        bool is_better = *draft ? !search->uses : !(search->uses & ~order.tolerated_uses);
        stored_puzzle_release(is_better ? *draft : search->candidate);
        if (is_better)
            *draft = search->candidate;
        if (outcome != DB_OK || !search->uses)
            return outcome;
    }
    return DB_OK;
}

enum db_outcome supply_draft(struct db *db, struct order order, struct stored_puzzle **draft)
{
    uint8_t seed[32];
    randombytes_buf(seed, sizeof seed);
    struct search search = {.grade = order.recipe.grade};
    *draft = NULL;
    if (hashi_generator_new(order.recipe, seed, sizeof seed, &search.generator) != HASHI_OK)
        return DB_FAULT;
    enum db_outcome outcome = search_for(db, order, &search, draft);
    hashi_generator_free(search.generator);
    if (outcome != DB_OK) {
        stored_puzzle_release(*draft);
        *draft = NULL;
    }
    return outcome;
}

/* Takes the catalogue's lock, so it comes before any other look at the catalogue. */
static bool is_free(struct db_tx *tx, struct order order, const struct stored_puzzle *draft)
{
    return !(puzzles_shape_uses(tx, &draft->shape) & ~order.tolerated_uses);
}

bool supply_store(struct db_tx *tx, struct order order, struct stored_puzzle *draft)
{
    if (!is_free(tx, order, draft))
        return false;
    puzzles_add(tx, draft, 0);
    return true;
}

bool supply_store_daily(struct db_tx *tx, struct daily daily, struct stored_puzzle *draft)
{
    if (!is_free(tx, order_for_daily(daily), draft) || dailies_puzzle(tx, daily))
        return false;
    puzzles_add(tx, draft, 0);
    dailies_add(tx, daily, draft->id);
    return true;
}

bool supply_store_stock(struct db_tx *tx, struct kind kind, struct stored_puzzle *draft)
{
    if (!is_free(tx, order_for_stock(kind), draft) ||
        stock_count(tx, kind) >= stock_bounds_of(kind).cap)
        return false;
    puzzles_add(tx, draft, 0);
    stock_add(tx, kind, draft->id);
    return true;
}
