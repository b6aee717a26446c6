#include "server/game/reserve.h"

#include <assert.h>

#include "server/game/solving.h"

enum { LEAST_SLOW_CELLS = 23 * 23, SQUARES_KEPT = 2, OBLONGS_KEPT = 1 };

bool reserve_covers(const hashi_recipe *recipe)
{
    return recipe->width * recipe->height >= LEAST_SLOW_CELLS && recipe->grade == HASHI_HARD &&
           !recipe->any_grade && !recipe->ratings.highest && !recipe->techniques &&
           !recipe->longest_hint;
}

/* Squares come first, then a kind with fewer in reserve, then a larger one. 0 if it has enough. */
static int urgency_of(const hashi_recipe *recipe, int count)
{
    enum { MOST_CELLS = HASHI_MAX_GENERATED_SIDE * HASHI_MAX_GENERATED_SIDE };
    bool is_square = recipe->width == recipe->height;
    int lacking = (is_square ? SQUARES_KEPT : OBLONGS_KEPT) - count;
    if (lacking <= 0 || !reserve_covers(recipe))
        return 0;
    return (is_square ? lacking : 0) * MOST_CELLS + recipe->width * recipe->height;
}

enum reserve_need reserve_find_need(struct db_tx *tx, hashi_recipe *recipe)
{
    reserve_counts counts;
    int greatest = 0;
    reserve_count(tx, counts);
    for (int width = HASHI_MIN_GENERATED_SIDE; width <= HASHI_MAX_GENERATED_SIDE; width++) {
        for (int height = HASHI_MIN_GENERATED_SIDE; height <= HASHI_MAX_GENERATED_SIDE; height++) {
            hashi_recipe kind = {width, height, HASHI_HARD};
            int urgency = urgency_of(&kind, counts[width][height]);
            if (urgency > greatest) {
                greatest = urgency;
                *recipe = kind;
            }
        }
    }
    if (!greatest)
        return RESERVE_FULL;
    return recipe->width == recipe->height ? RESERVE_LACKS_SQUARE : RESERVE_LACKS_OBLONG;
}

struct taking {
    const hashi_recipe *recipe;
    hashi_puzzle *puzzle;
};

static bool take_one(struct db_tx *tx, void *context)
{
    struct taking *taking = context;
    hashi_puzzle_free(taking->puzzle);
    taking->puzzle = reserve_remove(tx, taking->recipe->width, taking->recipe->height);
    return true;
}

/* Only the clues are kept, since solving and rating take a small part of the time of generating. */
enum db_outcome reserve_draft(struct db *db, const hashi_recipe *recipe, struct drafts *drafts)
{
    assert(reserve_covers(recipe));
    struct taking taking = {recipe};
    struct answer answer;
    drafts_release(drafts);
    enum db_outcome outcome = db_write(db, take_one, &taking);
    if (outcome != DB_OK || !taking.puzzle ||
        answer_find(taking.puzzle, NULL, &answer) != HASHI_OK || answer.solutions != 1) {
        hashi_puzzle_free(taking.puzzle);
        return outcome;
    }
    struct stored_puzzle *draft = stored_puzzle_new(taking.puzzle);
    if (!draft)
        return DB_FAULT;
    answer_apply(&answer, draft);
    drafts->puzzles[drafts->count++] = draft;
    return DB_OK;
}
