#include "server/game/catalogue.h"

#include <stdlib.h>

#include "db/base/threads.h"
#include "db/puzzles.h"
#include "tests/support/service/play.h"

static const hashi_recipe hard = {5, 5, HASHI_HARD, .distinct = true};

static void add_picture(json_t *pictures, hashi_puzzle *puzzle)
{
    char *picture = hashi_shape(puzzle, HASHI_SAME_PICTURE);
    ck_assert_ptr_null(json_object_get(pictures, picture));
    json_object_set_new(pictures, picture, json_true());
    free(picture);
    hashi_puzzle_free(puzzle);
}

static json_t *walk_through(const hashi_recipe *recipe)
{
    json_t *pictures = kept(json_object());
    struct catalogue_walk walk = {0};
    uint8_t solution[HASHI_MAX_LINKS];
    hashi_puzzle *puzzle;
    hashi_status status;
    while ((status = catalogue_next(&walk, recipe, NULL, &puzzle, solution)) == HASHI_OK) {
        ck_assert(puzzles_is_solution(puzzle, solution, (size_t)hashi_link_count(puzzle)));
        hashi_technique_set used;
        ck_assert_int_eq(hashi_techniques_used(puzzle, solution, NULL, &used), HASHI_OK);
        ck_assert_uint_eq(used & recipe->techniques, recipe->techniques);
        add_picture(pictures, puzzle);
    }
    ck_assert_int_eq(status, HASHI_RUN_OUT);
    return pictures;
}

static json_t *generate_all(const hashi_recipe *recipe)
{
    json_t *pictures = kept(json_object());
    hashi_generator *generator;
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_generator_new(*recipe, "peer", 4, &generator), HASHI_OK);
    while (hashi_generate(generator, &puzzle, NULL) == HASHI_OK)
        add_picture(pictures, puzzle);
    hashi_generator_free(generator);
    return pictures;
}

static void *take_one(void *status)
{
    struct catalogue_walk walk = {0};
    uint8_t solution[HASHI_MAX_LINKS];
    hashi_puzzle *puzzle = NULL;
    *(hashi_status *)status = catalogue_next(&walk, &hard, NULL, &puzzle, solution);
    hashi_puzzle_free(puzzle);
    return NULL;
}

static void interrupt_the_making(void)
{
    static const hashi_budget brief = {.work = 100000};
    struct catalogue_walk walk = {0};
    uint8_t solution[HASHI_MAX_LINKS];
    hashi_puzzle *puzzle;
    ck_assert_int_eq(catalogue_next(&walk, &hard, &brief, &puzzle, solution), HASHI_OUT_OF_BUDGET);
    ck_assert(!catalogue_is_complete());
}

TEST(an_interrupted_catalogue_is_finished_by_either_of_two_threads)
{
    interrupt_the_making();
    pthread_t thread;
    hashi_status one, other;
    ck_assert(thread_start(&thread, take_one, &other));
    take_one(&one);
    pthread_join(thread, NULL);
    ck_assert(one == HASHI_OK && other == HASHI_OK);
    ck_assert_uint_eq(json_object_size(walk_through(&hard)), CATALOGUE_SIZE);
}
END_TEST

/* The generator tries only some of a puzzle's images for a technique, so it may find fewer. */
TEST(a_walk_gives_all_that_the_generator_would)
{
    hashi_recipe rated = hard, closing = hard;
    rated.ratings = (hashi_ratings){57, 62};
    ck_assert(json_equal(walk_through(&rated), generate_all(&rated)));

    closing.techniques = 1U << HASHI_CLOSED_GROUP;
    json_t *walked = walk_through(&closing), *both = generate_all(&closing);
    ck_assert_uint_gt(json_object_size(both), 0);
    json_object_update(both, walked);
    ck_assert(json_equal(walked, both));
}
END_TEST

TEST(only_a_recipe_that_needs_a_hard_5x5_is_covered)
{
    ck_assert(catalogue_covers(&hard));
    ck_assert(catalogue_covers(&(hashi_recipe){5, 5, .ratings = {51, 55}, .any_grade = true}));
    ck_assert(!catalogue_covers(&(hashi_recipe){5, 5, .ratings = {35, 55}, .any_grade = true}));
    ck_assert(!catalogue_covers(&(hashi_recipe){5, 5, HASHI_MEDIUM}));
    ck_assert(!catalogue_covers(&(hashi_recipe){5, 6, HASHI_HARD}));
    ck_assert(!catalogue_covers(&(hashi_recipe){5, 5, HASHI_HARD, .longest_hint = 6}));
}
END_TEST
