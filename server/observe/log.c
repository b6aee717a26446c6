#include "server/observe/log.h"

#include <stdio.h>
#include <time.h>

#include "server/http/json_text.h"

enum { MAX_LINE = 4096 }; /* the most that a pipe takes in one piece */

static const char *const level_names[] = {
    [LOG_INFO] = "info",
    [LOG_WARNING] = "warning",
    [LOG_ERROR] = "error",
};

static json_t *timestamp(void)
{
    struct timespec now;
    struct tm utc;
    char seconds[sizeof "2000-01-01T00:00:00"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    return json_sprintf("%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

/* Only ASCII is written, so that no user's text can steer a terminal. */
static void write_line(const json_t *entry)
{
    const size_t flags = JSON_COMPACT | JSON_ENSURE_ASCII;
    char line[MAX_LINE];
    size_t size = json_dumpb(entry, line, sizeof line, flags);
    flockfile(stderr);
    if (size > 0 && size < sizeof line) {
        line[size] = '\n';
        fwrite(line, 1, size + 1, stderr);
    } else if (json_dumpf(entry, stderr, flags) == 0) {
        fputc('\n', stderr);
    }
    funlockfile(stderr);
}

void log_event(enum log_level level, const char *event, json_t *fields)
{
    json_t *entry = json_pack("{s:o, s:s, s:s}", "time", timestamp(), "level", level_names[level],
                              "event", event);
    if (entry) {
        json_object_update_missing(entry, fields);
        write_line(entry);
    }
    json_decref(entry);
    json_decref(fields);
}

void log_detail(enum log_level level, const char *event, const char *detail)
{
    log_event(level, event, json_pack("{s:o}", "detail", repaired_string(detail)));
}
