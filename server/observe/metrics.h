/* Counts and times of replies by route, in Prometheus's text format. Any thread may call these. */
#ifndef SERVER_OBSERVE_METRICS_H
#define SERVER_OBSERVE_METRICS_H

#include <stdint.h>
#include <stdio.h>

struct metrics;

struct metrics *metrics_new(int route_count);
void metrics_free(struct metrics *metrics);

/* Before any reply is counted. The texts are static. */
void metrics_name_route(struct metrics *metrics, int route, const char *method, const char *path);

/* Route -1 is a request that matched none. */
void metrics_count_reply(struct metrics *metrics, int route, int status, int64_t microseconds);
void metrics_write(struct metrics *metrics, FILE *out);

/* The HELP and TYPE lines of a family, whose samples the caller then writes. */
void metrics_write_family(FILE *out, const char *name, const char *type, const char *help);

#endif
