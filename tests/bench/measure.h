/* What every benchmark needs: clocks, percentiles, and one way to print a result. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <stddef.h>

/* Seconds from some fixed moment: of this process's CPU time, and on the wall. */
double cpu_seconds(void);
double wall_seconds(void);

/* The least sample that this percentage of them do not exceed. Sorts them; needs at least one. */
double percentile(double *samples, size_t count, double percent);

/* Prints a line such as "solver: 10x10, median        12.3 us". The subject is a printf format. */
__attribute__((format(printf, 3, 4))) void report(double value, const char *unit,
                                                  const char *subject, ...);

#endif
