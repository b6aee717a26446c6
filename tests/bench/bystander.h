/* An ordinary player at an address of their own, who makes a move every few milliseconds on the
 * daemon that takes the requests. It shows what some other load costs everybody else. */
#ifndef TESTS_BENCH_BYSTANDER_H
#define TESTS_BENCH_BYSTANDER_H

struct bystander;

/* Signs up, measures moves for a few seconds, and then goes on moving on a thread of its own. So
 * call it when the daemon is idle, just before the load starts. */
struct bystander *bystander_start(void);

/* Stops and frees it. Prints the 99th percentile of its moves when quiet and under the load, and
 * how many were refused. */
void bystander_report(struct bystander *bystander, const char *load);

#endif
