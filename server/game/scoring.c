#include "server/game/scoring.h"

#include "server/game/calendar.h"

static int built_links(const struct game *game)
{
    int count = 0;
    for (int link = 0; link < game->link_count; link++)
        count += game->board[link] > 0;
    return count;
}

/* The day of grace is for one who starts just before midnight. */
static bool is_on_time(const struct game *game, int64_t now)
{
    return game->daily_day && calendar_day(game->started_at) == game->daily_day &&
           calendar_day(now) <= game->daily_day + 1;
}

struct result scoring_judge(const struct game *game, int64_t now, int min_ms_per_link)
{
    int64_t elapsed_ms = game_elapsed_ms(game, now);
    struct result result = {
        .score_ms = elapsed_ms + (int64_t)game->hints_used * HINT_PENALTY_MS,
        .on_time = is_on_time(game, now),
    };
    if (game->attempt > 1)
        result.reason = UNRANKED_REPLAY;
    else if (game->daily_day && !result.on_time)
        result.reason = UNRANKED_LATE;
    else if (elapsed_ms < (int64_t)built_links(game) * min_ms_per_link)
        result.reason = UNRANKED_TOO_FAST;
    return result;
}
