#include "server/game/reserve.h"

#include "tests/support/db/bare_db.h"
#include "tests/support/service/play.h"

FIXTURE(bare_db_open, bare_db_close)

/* A pair of islands in a board of the recipe's size. */
static void add_one(struct db_tx *tx, hashi_recipe recipe)
{
    hashi_puzzle *puzzle;
    const hashi_island pair[] = {{0, 0, 1}, {2, 0, 1}};
    ck_assert_int_eq(hashi_puzzle_new(recipe.width, recipe.height, pair, 2, &puzzle, NULL),
                     HASHI_OK);
    struct stored_puzzle *draft = stored_puzzle_new(puzzle);
    reserve_add(tx, draft);
    stored_puzzle_release(draft);
}

static void fill_in_order_of_need(struct db_tx *tx)
{
    hashi_recipe recipe;
    for (int round = 0; round < 2; round++) {
        for (int size = 30; reserve_covers(&(hashi_recipe){size, size, HASHI_HARD}); size--) {
            ck_assert_int_eq(reserve_find_need(tx, &recipe), RESERVE_LACKS_SQUARE);
            ck_assert_int_eq(recipe.width, size);
            add_one(tx, recipe);
        }
    }
    for (enum reserve_need need; (need = reserve_find_need(tx, &recipe)) != RESERVE_FULL;) {
        ck_assert_int_eq(need, RESERVE_LACKS_OBLONG);
        add_one(tx, recipe);
    }
}

TEST(the_largest_squares_are_made_first_and_each_puzzle_is_given_once)
{
    const hashi_recipe oblong = {30, 20, HASHI_HARD};
    struct drafts drafts = {0};
    bare_db_run(fill_in_order_of_need);
    ck_assert_int_eq(reserve_draft(bare_db, &oblong, &drafts), DB_OK);
    ck_assert_int_eq(drafts.count, 1);
    ck_assert_int_eq(hashi_height(drafts.puzzles[0]->puzzle), 20);
    ck_assert_int_eq(drafts.puzzles[0]->solution[0], 1);
    ck_assert_int_eq(reserve_draft(bare_db, &oblong, &drafts), DB_OK);
    ck_assert_int_eq(drafts.count, 0);
}
END_TEST
