#include "server/game/week.h"

#include "db/base/days.h"
#include "server/game/dailies.h"
#include "tests/support/db/bare_db.h"
#include "tests/support/service/play.h"

FIXTURE(bare_db_open, bare_db_close)

enum { MONDAY = 20500, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY, SIZE = 10 };

static hashi_ratings ratings_on(struct db_tx *tx, int day)
{
    return week_ratings(tx, (struct daily){day, SIZE});
}

/* The week goes by the stored grade and rating alone. */
static void plant(struct db_tx *tx, int day, hashi_grade grade, int rating)
{
    struct stored_puzzle *puzzle = bare_db_new_puzzle(FOUR_ISLANDS);
    puzzle->grade = grade;
    puzzle->rating = rating;
    puzzles_add(tx, puzzle, 0);
    dailies_add(tx, (struct daily){day, SIZE}, puzzle->id);
    stored_puzzle_release(puzzle);
}

TEST_IN_TRANSACTION(from_7_up_each_days_ratings_lie_above_those_of_the_day_before)
{
    ck_assert_int_eq(day_of_week(MONDAY), 0);
    ck_assert_int_eq(week_ratings(tx, (struct daily){SUNDAY, 6}).highest, 0);
    for (int size = 7; size <= HASHI_MAX_GENERATED_SIDE; size++) {
        int highest_before = 0;
        for (int day = MONDAY; day <= SUNDAY; day++) {
            hashi_ratings ratings = week_ratings(tx, (struct daily){day, size});
            ck_assert_int_gt(ratings.lowest, highest_before);
            ck_assert_int_ge(ratings.highest, ratings.lowest);
            highest_before = ratings.highest;
        }
    }
}

TEST_IN_TRANSACTION(a_day_makes_way_for_a_stored_daily_outside_its_share)
{
    int high = ratings_on(tx, TUESDAY).highest, low = ratings_on(tx, WEDNESDAY).lowest;
    plant(tx, MONDAY, HASHI_EASY, high);
    plant(tx, FRIDAY, HASHI_MEDIUM, low);
    ck_assert_int_eq(ratings_on(tx, TUESDAY).lowest, high + 1);
    ck_assert_int_eq(ratings_on(tx, WEDNESDAY).highest, low - 2);
    ck_assert_int_eq(ratings_on(tx, THURSDAY).highest, low - 1);
}

TEST_IN_TRANSACTION(a_day_keeps_its_share_beside_another_grade_or_without_any_room)
{
    hashi_ratings tuesday = ratings_on(tx, TUESDAY), sunday = ratings_on(tx, SUNDAY);
    plant(tx, MONDAY, HASHI_MEDIUM, tuesday.highest);
    ck_assert_int_eq(ratings_on(tx, TUESDAY).lowest, tuesday.lowest);
    plant(tx, SATURDAY, HASHI_HARD, HASHI_MAX_RATING);
    ck_assert_int_eq(ratings_on(tx, SUNDAY).lowest, sunday.lowest);
}
