#include "server/work/timekeeper.h"

#include "server/observe/log.h"

static void log_step(const char *event, int64_t step_ms)
{
    if (step_ms)
        log_event(LOG_WARNING, event, json_pack("{sI}", "by_ms", (json_int_t)step_ms));
}

static bool look(void *watch)
{
    struct clock_news news = clock_watch(watch);
    log_step("system_clock_stepped", news.system_step_ms);
    log_step("calendar_stepped", news.calendar_step_ms);
    return false;
}

struct ticker *timekeeper_start(struct clock_watch *watch)
{
    look(watch);
    return ticker_start((struct ticker_options){"timekeeper", CLOCK_WATCH_INTERVAL_MS,
                                                .chore = look, .context = watch});
}
