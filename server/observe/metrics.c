/* Counting a reply is three atomic additions. Totals are made only when the metrics are read. */
#include "server/observe/metrics.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define REQUESTS "gadoji_http_requests_total"
#define DURATION "gadoji_http_request_duration_seconds"

static const int64_t bounds_us[] = {100,   250,    500,    1000,   2500,    5000,    10000,   25000,
                                    50000, 100000, 250000, 500000, 1000000, 2500000, 10000000};

enum {
    BOUND_COUNT = sizeof bounds_us / sizeof *bounds_us,
    FIRST_STATUS = 200,
    STATUS_COUNT = 400,
    MAX_LABELS = 200,
};

struct route_counts {
    const char *method, *path;
    _Atomic uint64_t total_us;
    _Atomic uint64_t by_duration[BOUND_COUNT + 1]; /* the last is past every bound */
    _Atomic uint64_t by_status[STATUS_COUNT];
};

struct metrics {
    int row_count;
    struct route_counts rows[]; /* route -1 comes first */
};

struct metrics *metrics_new(int route_count)
{
    struct metrics *metrics =
        calloc(1, sizeof *metrics + (route_count + 1) * sizeof(struct route_counts));
    if (!metrics)
        return NULL;
    metrics->row_count = route_count + 1;
    /* Labels never come from the request, so a client cannot make more series. */
    for (int route = -1; route < route_count; route++)
        metrics_name_route(metrics, route, "other", "unmatched");
    return metrics;
}

void metrics_free(struct metrics *metrics)
{
    free(metrics);
}

void metrics_name_route(struct metrics *metrics, int route, const char *method, const char *path)
{
    metrics->rows[route + 1].method = method;
    metrics->rows[route + 1].path = path;
}

void metrics_count_reply(struct metrics *metrics, int route, int status, int64_t microseconds)
{
    if (status < FIRST_STATUS || status >= FIRST_STATUS + STATUS_COUNT)
        return;
    struct route_counts *row = &metrics->rows[route + 1];
    int bucket = 0;
    while (bucket < BOUND_COUNT && microseconds > bounds_us[bucket])
        bucket++;
    row->by_status[status - FIRST_STATUS]++;
    row->by_duration[bucket]++;
    row->total_us += microseconds;
}

void metrics_write_family(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_statuses(FILE *out, const struct route_counts *row, const char *labels)
{
    for (int i = 0; i < STATUS_COUNT; i++) {
        uint64_t count = row->by_status[i];
        if (count > 0)
            fprintf(out, REQUESTS "{%s,status=\"%d\"} %" PRIu64 "\n", labels, FIRST_STATUS + i,
                    count);
    }
}

static void write_durations(FILE *out, const struct route_counts *row, const char *labels)
{
    uint64_t within[BOUND_COUNT + 1], count = 0;
    for (int i = 0; i <= BOUND_COUNT; i++)
        within[i] = count += row->by_duration[i];
    if (count == 0)
        return;
    for (int i = 0; i < BOUND_COUNT; i++)
        fprintf(out, DURATION "_bucket{%s,le=\"%g\"} %" PRIu64 "\n", labels,
                (double)bounds_us[i] / 1e6, within[i]);
    fprintf(out, DURATION "_bucket{%s,le=\"+Inf\"} %" PRIu64 "\n", labels, count);
    fprintf(out, DURATION "_sum{%s} %.6f\n", labels, (double)row->total_us / 1e6);
    fprintf(out, DURATION "_count{%s} %" PRIu64 "\n", labels, count);
}

static void write_rows(FILE *out, const struct metrics *metrics,
                       void (*write_row)(FILE *, const struct route_counts *, const char *))
{
    for (int i = 0; i < metrics->row_count; i++) {
        const struct route_counts *row = &metrics->rows[i];
        char labels[MAX_LABELS];
        snprintf(labels, sizeof labels, "method=\"%s\",route=\"%s\"", row->method, row->path);
        write_row(out, row, labels);
    }
}

static void write_cpu_time(FILE *out)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    metrics_write_family(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    fprintf(out, "process_cpu_seconds_total %.3f\n",
            (double)used.tv_sec + (double)used.tv_nsec / 1e9);
}

static void write_memory(FILE *out)
{
    FILE *statm = fopen("/proc/self/statm", "re");
    if (!statm)
        return;
    long long pages;
    if (fscanf(statm, "%*s %lld", &pages) == 1) {
        metrics_write_family(out, "process_resident_memory_bytes", "gauge", "Resident memory.");
        fprintf(out, "process_resident_memory_bytes %lld\n", pages * sysconf(_SC_PAGESIZE));
    }
    fclose(statm);
}

void metrics_write(struct metrics *metrics, FILE *out)
{
    metrics_write_family(out, REQUESTS, "counter", "Replies, by route and status.");
    write_rows(out, metrics, write_statuses);
    metrics_write_family(out, DURATION, "histogram", "Time from a request line to its reply.");
    write_rows(out, metrics, write_durations);
    write_cpu_time(out);
    write_memory(out);
}
