#include "tests/bench/measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SUBJECT_COLUMNS = 68 };

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0)
        abort();
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double cpu_seconds(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static int compare_samples(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

double percentile(double *samples, size_t count, double percent)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    double covered = (double)count * percent / 100;
    size_t rank = (size_t)covered;
    if ((double)rank < covered || rank == 0)
        rank++;
    return samples[rank - 1];
}

/* At least three significant digits, down to 0.1. */
static int decimals_for(double value)
{
    return (value < 100) + (value < 10) + (value < 1);
}

void report(double value, const char *unit, const char *subject, ...)
{
    va_list arguments;
    va_start(arguments, subject);
    int columns = vprintf(subject, arguments);
    va_end(arguments);
    int padding = columns < SUBJECT_COLUMNS ? SUBJECT_COLUMNS - columns : 0;
    printf("%*s %10.*f %s\n", padding, "", decimals_for(value), value, unit);
    fflush(stdout);
}
