#include "tests/bench/load.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/program.h"

enum { LINE_SIZE = 256, QUIET_US = 300 * 1000, MOST_WAITS = 200 };

struct script script_new(void)
{
    struct script script = {.path = scratch_file("requests")};
    script.file = fopen(script.path, "w");
    ck_assert_ptr_nonnull(script.file);
    return script;
}

const char *request_text(struct caller caller, const char *path, const char *body)
{
    return textf("%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\n%s%s\r\n%s", body ? "POST" : "GET", path,
                 caller.token ? textf("Authorization: Bearer %s\r\n", caller.token) : "",
                 body ? textf("Content-Length: %zu\r\n", strlen(body)) : "", body ? body : "");
}

void script_add(struct script script, struct caller caller, const char *path, const char *body)
{
    fprintf(script.file, "%s\f", request_text(caller, path, body));
}

struct throughput load_run(struct script script, pid_t server, int port, int seconds)
{
    fflush(script.file);
    double cpu_before = process_cpu_seconds(server);
    FILE *wrk =
        popen(textf("wrk -t1 -c64 -d%ds -s tests/bench/requests.lua http://127.0.0.1:%d -- '%s'",
                    seconds, port, script.path),
              "r");
    ck_assert_ptr_nonnull(wrk);
    double requests = 0, microseconds = 0, failures = 0, slowest_us = 0;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, wrk);)
        sscanf(line, "summary %lf %lf %lf %lf", &requests, &microseconds, &failures, &slowest_us);
    ck_assert_int_eq(pclose(wrk), 0);
    ck_assert_msg(requests > 0 && failures == 0, "%.0f of %.0f requests failed", failures,
                  requests);
    return (struct throughput){requests / microseconds * 1e6,
                               requests / (process_cpu_seconds(server) - cpu_before),
                               slowest_us / 1e3};
}

double process_cpu_seconds(pid_t process)
{
    clockid_t clock;
    struct timespec used;
    ck_assert_int_eq(clock_getcpuclockid(process, &clock), 0);
    ck_assert_int_eq(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static double status_megabytes(pid_t process, const char *field)
{
    FILE *status = fopen(textf("/proc/%d/status", (int)process), "r");
    ck_assert_ptr_nonnull(status);
    double kibibytes = 0;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, status);)
        if (strncmp(line, field, strlen(field)) == 0)
            kibibytes = strtod(line + strlen(field), NULL);
    fclose(status);
    return kibibytes * 1024 / 1e6;
}

double process_megabytes(pid_t process)
{
    return status_megabytes(process, "VmRSS:");
}

double process_peak_megabytes(pid_t process)
{
    return status_megabytes(process, "VmHWM:");
}

struct child_daemon bench_daemon(const char *database, const char *setting)
{
    struct child_daemon child =
        child_daemon_start(database, STRINGS("GADOJI_MIN_MS_PER_LINK=0", setting));
    requests_send_to(child.port);
    return child;
}

void bench_daemon_stop(struct child_daemon child)
{
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}

void await_idle(struct child_daemon child)
{
    const double idle_seconds = 0.003;
    for (int waits = 0; waits < MOST_WAITS; waits++) {
        double before = process_cpu_seconds(child.pid);
        usleep(QUIET_US);
        if (process_cpu_seconds(child.pid) - before < idle_seconds)
            return;
    }
    ck_abort_msg("the daemon never went idle");
}
