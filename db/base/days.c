#include "db/base/days.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAYS_PER_WEEK = 7, LONGEST_MONTH = 31, WEEKDAY_OF_DAY_0 = 3 };
enum { FIRST_OF_YEAR_0 = -719528, LAST_OF_YEAR_9999 = 2932896 };

static struct tm date_of(int day)
{
    time_t midnight = (time_t)day * SECONDS_PER_DAY;
    struct tm date;
    gmtime_r(&midnight, &date);
    return date;
}

void day_format(int day, char text[DATE_SIZE])
{
    day = day < FIRST_OF_YEAR_0 ? FIRST_OF_YEAR_0 : day;
    struct tm date = date_of(day > LAST_OF_YEAR_9999 ? LAST_OF_YEAR_9999 : day);
    snprintf(text, DATE_SIZE, "%04u-%02u-%02u", (date.tm_year + 1900U) % 10000,
             (date.tm_mon + 1U) % 100, (unsigned)date.tm_mday % 100);
}

/* timegm turns 30 February into March, so a date is sound only if it prints as it was written. */
bool day_parse(const char *text, int *day)
{
    if (strlen(text) != DATE_SIZE - 1 || text[4] != '-' || text[7] != '-')
        return false;
    struct tm date = {
        .tm_year = (int)strtol(text, NULL, 10) - 1900,
        .tm_mon = (int)strtol(text + 5, NULL, 10) - 1,
        .tm_mday = (int)strtol(text + 8, NULL, 10),
    };
    *day = (int)(timegm(&date) / SECONDS_PER_DAY);
    char printed[DATE_SIZE];
    day_format(*day, printed);
    return strcmp(printed, text) == 0;
}

int day_of_week(int day)
{
    return (day % DAYS_PER_WEEK + DAYS_PER_WEEK + WEEKDAY_OF_DAY_0) % DAYS_PER_WEEK;
}

int period_first_day(enum period period, int day)
{
    return day - (period == PERIOD_WEEK ? day_of_week(day) : date_of(day).tm_mday - 1);
}

int period_last_day(enum period period, int day)
{
    int longest = period == PERIOD_WEEK ? DAYS_PER_WEEK : LONGEST_MONTH;
    return period_first_day(period, period_first_day(period, day) + longest) - 1;
}
