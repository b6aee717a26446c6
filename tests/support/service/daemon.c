#include "tests/support/service/daemon.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "server/service.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/program.h"
#include "tests/support/test.h"

enum { MAX_VARIABLES = 1024, POLL_US = 2000, MAX_POLLS = 30000, CANNOT_RUN = 127 };

extern char **environ;

static _Atomic int64_t now_ms;

int64_t instant_of(const char *time)
{
    struct tm utc = {0};
    int ms = 0;
    if (sscanf(time, "%d-%d-%dT%d:%d:%d.%3dZ", &utc.tm_year, &utc.tm_mon, &utc.tm_mday,
               &utc.tm_hour, &utc.tm_min, &utc.tm_sec, &ms) < 6)
        ck_abort_msg("not a time: %s", time);
    utc.tm_year -= 1900;
    utc.tm_mon -= 1;
    return timegm(&utc) * INT64_C(1000) + ms;
}

__attribute__((constructor)) static void start_clock(void)
{
    clock_set(CLOCK_START);
}

void clock_set(const char *time)
{
    now_ms = instant_of(time);
}

void clock_advance(int64_t ms)
{
    atomic_fetch_add(&now_ms, ms);
}

int64_t clock_now(void)
{
    return now_ms;
}

struct config daemon_config(void)
{
    return (struct config){
        .listen = "127.0.0.1:0",
        .database = scratch_db(),
        .settings.daily = DAILY_AS_STORED,
        .admin_token = DAEMON_ADMIN_TOKEN,
        .min_ms_per_link = 200,
        .max_stock = 200000,
        .max_connections = 700,
        .max_streams = 500,
        .request_deadline_ms = 15000,
        .heartbeat_ms = 15000,
        .clock = clock_now,
        .chore_interval_ms = NO_CHORES,
    };
}

struct daemon {
    struct service *service;
};

struct daemon *daemon_start(struct config config)
{
    signal(SIGPIPE, SIG_IGN);
    struct db_error error;
    struct daemon *daemon = malloc(sizeof *daemon);
    ck_assert_ptr_nonnull(daemon);
    daemon->service = service_start(&config, &error);
    ck_assert_msg(daemon->service, "the daemon did not start: %s", error.message);
    return daemon;
}

int daemon_port(const struct daemon *daemon)
{
    return service_port(daemon->service);
}

void daemon_stop(struct daemon *daemon)
{
    if (daemon)
        service_stop(daemon->service);
    free(daemon);
}

static bool is_named_in(const char *variable, const char *const *settings)
{
    size_t length = strcspn(variable, "=");
    for (; settings && *settings; settings++)
        if (strcspn(*settings, "=") == length && strncmp(*settings, variable, length) == 0)
            return true;
    return false;
}

static void make_environment(const char *const *settings, const char **variables)
{
    static const char *const defaults[] = {"GADOJI_LISTEN=127.0.0.1:0", "GADOJI_RATE_LIMIT=0",
                                           "GADOJI_ADMIN_TOKEN=" DAEMON_ADMIN_TOKEN};
    int count = 0;
    for (int i = 0; i < LENGTH(defaults); i++)
        if (!is_named_in(defaults[i], settings))
            variables[count++] = defaults[i];
    for (; settings && *settings && count < MAX_VARIABLES; settings++)
        if (strchr(*settings, '='))
            variables[count++] = *settings;
    for (char **own = environ; *own && count < MAX_VARIABLES; own++)
        if (strncmp(*own, "GADOJI_", strlen("GADOJI_")) != 0)
            variables[count++] = *own;
    variables[count] = NULL;
}

/* The test may have threads, so between fork and exec there are only system calls. */
static pid_t spawn(const char *const *arguments, const char *const *variables, int log)
{
    pid_t parent = getpid(), child = fork();
    if (child != 0)
        return child;
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
        dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0)
        execve(arguments[0], (char *const *)arguments, (char *const *)variables);
    _exit(CANNOT_RUN);
}

char *child_daemon_log(struct child_daemon child)
{
    FILE *file = fopen(child.log_path, "r");
    ck_assert_ptr_nonnull(file);
    char *log = NULL;
    size_t capacity = 0;
    if (getdelim(&log, &capacity, '\0', file) < 0) {
        free(log);
        log = strdup("");
    }
    fclose(file);
    ck_assert_ptr_nonnull(log);
    return log;
}

static int port_in(const char *log)
{
    static const char field[] = "\"port\":";
    const char *event = strstr(log, "\"listening\"");
    const char *port = event ? strstr(event, field) : NULL;
    return port && strchr(port, '\n') ? (int)strtol(port + strlen(field), NULL, 10) : 0;
}

static int await_port(struct child_daemon child)
{
    int port = 0;
    for (int polls = 0; !port; polls++) {
        usleep(POLL_US);
        bool has_ended = waitpid(child.pid, NULL, WNOHANG) != 0;
        char *log = child_daemon_log(child);
        ck_assert_msg(!has_ended && polls < MAX_POLLS, "the daemon did not start: %.2000s", log);
        port = port_in(log);
        free(log);
    }
    return port;
}

struct child_daemon child_daemon_start(const char *database, const char *const *settings)
{
    const char *program = getenv("GADOJI_PROGRAM"), *variables[MAX_VARIABLES + 1];
    ck_assert_msg(program, "GADOJI_PROGRAM must name the program; 'make test' sets it");
    make_environment(settings, variables);
    struct child_daemon child = {.log_path = scratch_file("log")};
    int log = open(child.log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    ck_assert_int_ge(log, 0);
    child.pid = spawn(STRINGS(program, "serve", "--db", database), variables, log);
    close(log);
    ck_assert_int_gt(child.pid, 0);
    child.port = await_port(child);
    return child;
}

int child_daemon_end(struct child_daemon child, int signal)
{
    int status;
    ck_assert_int_gt(child.pid, 0);
    ck_assert_int_eq(kill(child.pid, signal), 0);
    ck_assert_int_eq(waitpid(child.pid, &status, 0), child.pid);
    char *log = child_daemon_log(child);
    const char *report = strstr(log, "runtime error:");
    report = report ? report : strstr(log, "Sanitizer");
    ck_assert_msg(!report, "the daemon's log has: %.2000s", report);
    free(log);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
