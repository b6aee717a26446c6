#include "server/game/dailies.h"

#include "server/game/calendar.h"

enum { DAYS_MADE_AHEAD = 7, PREVIEW_DAYS = 366, LONGEST_HINT = 6, SMALLEST_SIZE = 5 };

enum daily_refusal daily_check_date(const struct rules *rules, int day, int today, bool is_editor)
{
    if (day > today + (is_editor ? PREVIEW_DAYS : 0))
        return DAILY_NOT_YET;
    return day < rules->first_day ? DAILY_BEFORE_ARCHIVE : DAILY_OK;
}

/* The smallest daily is always easy, since there are too few harder 5x5 puzzles to last for years.
 */
static hashi_grade grade_of(struct daily daily)
{
    static const hashi_grade from_monday[] = {HASHI_EASY,   HASHI_EASY, HASHI_MEDIUM, HASHI_MEDIUM,
                                              HASHI_MEDIUM, HASHI_HARD, HASHI_HARD};
    return daily.size == SMALLEST_SIZE ? HASHI_EASY : from_monday[day_of_week(daily.day)];
}

/* Shapes that players have raced on or imported are tolerated. Otherwise they could use up a small
 * size, and leave a date without its daily. */
struct puzzle_spec daily_spec(struct daily daily)
{
    return (struct puzzle_spec){{daily.size, daily.size, grade_of(daily), LONGEST_HINT},
                                USED_BY_PAST_RACE | USED_AS_IMPORT};
}

bool daily_find_missing(struct db_tx *tx, struct daily *daily)
{
    int today = calendar_day(db_now(tx));
    for (daily->day = today; daily->day <= today + DAYS_MADE_AHEAD; daily->day++) {
        for (int i = 0; i < STANDARD_SIZE_COUNT; i++) {
            daily->size = standard_sizes[i];
            if (!dailies_puzzle(tx, *daily))
                return true;
        }
    }
    return false;
}

bool daily_store(struct db_tx *tx, struct daily daily, struct stored_puzzle *draft)
{
    if (!supply_is_free(tx, daily_spec(daily), draft) || dailies_puzzle(tx, daily))
        return false;
    puzzles_add(tx, draft, 0);
    dailies_add(tx, daily, draft->id);
    return true;
}

/* The date alone is not enough. When the clock is set back, or the time zone is moved west, a date
 * that players have already had lies ahead again. */
enum daily_refusal daily_check_replaceable(struct db_tx *tx, struct daily daily)
{
    bool is_ahead = daily.day > calendar_day(db_now(tx));
    return is_ahead && !dailies_was_played(tx, daily) ? DAILY_OK : DAILY_PUBLISHED;
}

enum daily_refusal daily_withdraw(struct db_tx *tx, struct daily daily)
{
    enum daily_refusal refusal = daily_check_replaceable(tx, daily);
    if (refusal == DAILY_OK)
        dailies_withdraw(tx, daily);
    return refusal;
}
