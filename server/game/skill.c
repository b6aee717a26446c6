#include "server/game/skill.h"

#include <assert.h>
#include <math.h>

/* In thousandths of a rating. */
enum {
    TENTH = 100,
    FIRST_MEAN = 2500,      /* a newcomer is given easy puzzles */
    FIRST_DEVIATION = 3000, /* but may turn out to be anywhere on the scale */
    LUCK = 700,             /* TrueSkill's beta: one who is this much better wins 84% of games */
    CHANGE_PER_GAME = 60,   /* its tau, which keeps the skill able to follow a player who learns */
};

struct skill skill_of_newcomer(void)
{
    return (struct skill){.mean = FIRST_MEAN, .deviation = FIRST_DEVIATION};
}

int skill_in_tenths(const struct skill *skill)
{
    return (skill->mean + TENTH / 2) / TENTH;
}

struct skill skill_at_present(struct db_tx *tx, int64_t player)
{
    struct skill skill;
    return skills_latest(tx, player, &skill, 1) ? skill : skill_of_newcomer();
}

int skill_of(struct db_tx *tx, int64_t player)
{
    struct skill skill = skill_at_present(tx, player);
    return skill_in_tenths(&skill);
}

/* TrueSkill's function v: the normal density over the normal distribution, at the winner's lead in
 * deviations. It is near 0 for a result that was sure, and grows with the upset. */
static double surprise_at(double lead)
{
    return exp(-lead * lead / 2) / sqrt(2 * M_PI) / (erfc(-lead / M_SQRT2) / 2);
}

struct skill skill_after(struct skill before, int rating, bool has_won)
{
    assert(rating >= HASHI_MIN_RATING && rating <= HASHI_MAX_RATING);
    double variance = pow(before.deviation, 2) + pow(CHANGE_PER_GAME, 2);
    double spread = sqrt(variance + pow(LUCK, 2));
    double sign = has_won ? 1 : -1;
    double lead = sign * (before.mean - rating * TENTH) / spread;
    double surprise = surprise_at(lead);
    double mean = before.mean + sign * variance / spread * surprise;
    variance *= 1 - variance / pow(spread, 2) * surprise * (surprise + lead);
    return (struct skill){
        .games = before.games + 1,
        .mean = (int)lround(fmin(fmax(mean, HASHI_MIN_RATING * TENTH), HASHI_MAX_RATING * TENTH)),
        .deviation = (int)lround(sqrt(variance)),
    };
}
