#include "server/game/calendar.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "db/settings.h"

/* The C library takes an unknown zone for UTC without a word, so we look for its file ourselves. */
static bool has_zone_file(const char *name)
{
    const char *folder = getenv("TZDIR");
    char path[PATH_MAX], magic[4];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "/usr/share/zoneinfo", name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool is_zone = fread(magic, sizeof magic, 1, file) == 1 && memcmp(magic, "TZif", 4) == 0;
    fclose(file);
    return is_zone;
}

bool calendar_knows_zone(const char *name)
{
    if (strlen(name) >= TIMEZONE_SIZE || *name == '/' || strchr(name, '.'))
        return false;
    return strcmp(name, "UTC") == 0 || has_zone_file(name);
}

bool calendar_use_zone(const char *name)
{
    if (!calendar_knows_zone(name) || setenv("TZ", strcmp(name, "UTC") ? name : "UTC0", 1) != 0)
        return false;
    tzset();
    return true;
}

static int day_at(time_t second)
{
    struct tm local;
    localtime_r(&second, &local);
    return (int)((second + local.tm_gmtoff) / SECONDS_PER_DAY);
}

int calendar_day(int64_t time_ms)
{
    return day_at(time_ms / MS_PER_SECOND);
}

/* No zone is a whole day from UTC. A search needs no guess at daylight saving, as mktime does. */
int64_t calendar_start_of(int day)
{
    time_t before = (time_t)(day - 1) * SECONDS_PER_DAY, within = before + 2 * SECONDS_PER_DAY;
    while (within - before > 1) {
        time_t middle = before + (within - before) / 2;
        if (day_at(middle) < day)
            before = middle;
        else
            within = middle;
    }
    return (int64_t)within * MS_PER_SECOND;
}
