/* The rating method, on simulated players whose strength is known; and the history. */
#include "server/game/skill.h"

#include <math.h>
#include <stdlib.h>

#include "server/game/calendar.h"
#include "tests/support/db/bare_db.h"
#include "tests/support/service/play.h"

enum { PLAYERS = 400, SERVED_WITHIN = 3, CLOSE = 5 }; /* ratings are in tenths */

static unsigned short seed[3] = {14, 2026, 7};

static int within_scale(int rating)
{
    return rating < HASHI_MIN_RATING   ? HASHI_MIN_RATING
           : rating > HASHI_MAX_RATING ? HASHI_MAX_RATING
                                       : rating;
}

/* A player wins half of the games at their level. Their chance follows a logistic curve, which is
 * not the one that the method assumes; softness is its scale. */
static struct skill play(struct skill skill, int games, int level, double softness)
{
    for (int game = 0; game < games; game++) {
        int offset = (int)(nrand48(seed) % (2 * SERVED_WITHIN + 1)) - SERVED_WITHIN;
        int rating = within_scale(skill_in_tenths(&skill) + offset);
        skill =
            skill_after(skill, rating, erand48(seed) < 1 / (1 + exp((rating - level) / softness)));
    }
    return skill;
}

static bool is_close(struct skill skill, int level)
{
    return abs(skill_in_tenths(&skill) - level) <= CLOSE;
}

/* The first wins whatever is below their level, and nothing above. The last still wins one game in
 * eight of puzzles that are a whole point too hard. */
static const struct {
    double softness;
    int least_percent;
} kinds[] = {{0.1, 100}, {3, 99}, {5, 93}};

TEST_EACH(after_twenty_puzzles_players_are_served_within_half_a_point, LENGTH(kinds))
{
    int close = 0, all = 0;
    for (int level = 15; level <= 90; level += 5)
        for (int player = 0; player < PLAYERS; player++, all++)
            close += is_close(play(skill_of_newcomer(), 20, level, kinds[_i].softness), level);
    ck_assert_int_ge(100 * close / all, kinds[_i].least_percent);
}
END_TEST

TEST(it_does_not_drift)
{
    for (int level = 20; level <= 90; level += 35) {
        double error = 0;
        int close = 0;
        for (int player = 0; player < PLAYERS / 4; player++) {
            struct skill skill = play(skill_of_newcomer(), 2000, level, 5);
            error += (skill.mean / 100. - level) / (PLAYERS / 4.);
            close += is_close(skill, level);
        }
        ck_assert_double_eq_tol(error, 0, 0.5);
        ck_assert_int_ge(close, 98);
    }
}
END_TEST

TEST(it_is_quick_at_first_and_steady_later_but_follows_a_player_who_learns)
{
    struct skill fresh = skill_of_newcomer(), settled = play(fresh, 500, 40, 5);
    ck_assert_int_gt(skill_after(fresh, 25, true).mean - fresh.mean, 1000);
    ck_assert_int_lt(skill_after(settled, 40, true).mean - settled.mean, 100);
    ck_assert(is_close(play(settled, 60, 60, 3), 60));
}
END_TEST

TEST(a_win_never_lowers_it_a_loss_never_raises_it_and_it_stays_on_the_scale)
{
    for (int start = 0; start < 200; start++) {
        struct skill skill = play(skill_of_newcomer(), start % 40, start % 2 ? 0 : 110, 5);
        for (int rating = HASHI_MIN_RATING; rating <= HASHI_MAX_RATING; rating += 10) {
            struct skill won = skill_after(skill, rating, true),
                         lost = skill_after(skill, rating, false);
            ck_assert(lost.mean >= 1000 && lost.mean <= skill.mean && skill.mean <= won.mean &&
                      won.mean <= 10000);
            ck_assert(won.deviation > 0 && lost.deviation > 0);
        }
    }
}
END_TEST

/* Three games a day for 300 days. */
static bool play_for_long(struct db_tx *tx, void *unused)
{
    (void)unused;
    struct game game = {
        .player = bare_db_add_player(tx), .attempt = 1, .rating = 30, .status = GAME_SOLVED};
    for (int played = 0; played < 900; played++) {
        game.ended_at = clock_now() + DAYS(played / 3);
        skill_count_game(tx, &game);
    }
    struct skill history[SKILL_HISTORY_SIZE + 1];
    ck_assert_int_eq(skills_latest(tx, game.player, history, LENGTH(history)), SKILL_HISTORY_SIZE);
    for (int age = 0; age < SKILL_RECENT_GAMES; age++)
        ck_assert_int_eq(history[age].games, 900 - age);
    for (int age = SKILL_RECENT_GAMES; age < SKILL_HISTORY_SIZE; age++)
        ck_assert_int_eq(history[age].games, 849 - 3 * (age - SKILL_RECENT_GAMES));
    return true;
}

TEST(the_history_has_each_recent_game_and_then_the_last_of_each_day)
{
    ck_assert(calendar_use_zone("UTC"));
    bare_db_open();
    bare_db_write(play_for_long, NULL);
    bare_db_close();
}
END_TEST
