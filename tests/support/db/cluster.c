#include "tests/support/db/cluster.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "tests/support/test.h"

extern char **environ;

static int control(const char *action, const char *option)
{
    const char *program = getenv("GADOJI_TEST_PG_CTL");
    if (!program) {
        ck_abort_msg("this suite needs a scratch cluster: run make test-postgres");
        return -1;
    }
    const char *arguments[] = {program, action, option, NULL};
    pid_t process;
    int status;
    ck_assert_int_eq(posix_spawn(&process, program, NULL, NULL, (char **)arguments, environ), 0);
    ck_assert_int_eq(waitpid(process, &status, 0), process);
    return status;
}

void cluster_require(void)
{
    if (control("status", NULL) != 0)
        cluster_start();
}

void cluster_stop(enum cluster_ending ending)
{
    ck_assert_int_eq(control("stop", ending == CLUSTER_CRASHES ? "-mimmediate" : "-mfast"), 0);
}

void cluster_start(void)
{
    ck_assert_int_eq(control("start", NULL), 0);
}
