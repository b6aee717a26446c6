#include "server/game/levels.h"

#include <stdlib.h>

#include "server/game/ratings.h"

/* The ratings of a size have gaps between its grades, so each grade is asked by itself. */
static hashi_ratings reach_in_grade(hashi_recipe recipe, hashi_grade grade)
{
    if (!recipe.any_grade && recipe.grade != grade)
        return (hashi_ratings){0};
    recipe.any_grade = false;
    recipe.grade = grade;
    return hashi_reach(recipe);
}

/* The rating nearest to a wanted one that a recipe can reach; 0 if it reaches none. */
static int nearest_reached(const hashi_recipe *recipe, int wanted)
{
    int nearest = 0;
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++) {
        hashi_ratings reach = reach_in_grade(*recipe, grade);
        int near = ratings_nearest(reach, wanted);
        if (reach.highest && (!nearest || abs(near - wanted) < abs(nearest - wanted)))
            nearest = near;
    }
    return nearest;
}

/* 10x10 suits a phone and has the widest choice, so another size is taken only if it comes nearer.
 */
static void choose_size_for(hashi_recipe *recipe, int rating)
{
    static const int sizes[] = {10, 7, 15, 20, HASHI_MAX_GENERATED_SIDE};
    if (recipe->width)
        return;
    hashi_recipe tried = *recipe;
    int least_miss = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        tried.width = tried.height = sizes[i];
        int miss = abs(nearest_reached(&tried, rating) - rating);
        if (i == 0 || miss < least_miss) {
            *recipe = tried;
            least_miss = miss;
        }
    }
}

void level_choose_size(hashi_recipe *recipe)
{
    choose_size_for(recipe, (recipe->ratings.lowest + recipe->ratings.highest) / 2);
}

void level_aim_at(hashi_recipe *recipe, int skill)
{
    choose_size_for(recipe, skill);
    int rating = nearest_reached(recipe, skill);
    recipe->ratings = ratings_around(rating ? rating : skill);
}

bool level_settle(hashi_recipe *recipe)
{
    hashi_ratings reached = {0};
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++) {
        hashi_ratings reach = reach_in_grade(*recipe, grade);
        if (reach.highest && !recipe->ratings.highest) {
            recipe->any_grade = false;
            recipe->grade = grade;
            return true;
        }
        hashi_ratings common = ratings_common(reach, recipe->ratings);
        reached.lowest = reached.lowest ? reached.lowest : common.lowest;
        reached.highest = common.highest ? common.highest : reached.highest;
    }
    if (reached.highest)
        recipe->ratings = reached;
    return reached.highest;
}
