/* Usage: GADOJI_PROGRAM=build/gadoji print
 *
 * Times whole processes that set 10x10 puzzles with their solutions, four to a page: `gadoji
 * print`, which writes a PDF with its fonts, and Debian's sgt-bridges, which writes PostScript
 * without any.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/measure.h"

#define GENERATE "\"$GADOJI_PROGRAM\" generate --size 10 --difficulty easy --format tatham --seed 1"
#define OURS "exec \"$GADOJI_PROGRAM\" print --solutions --output - <\"$PUZZLES\" >/dev/null"
#define THEIRS "exec /usr/games/sgt-bridges --print 2x2 --with-solutions <\"$PUZZLES\" >/dev/null"

static struct rusage run(const char *command)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    struct rusage usage;
    int status;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        errx(EXIT_FAILURE, "%s failed", command);
    return usage;
}

static void measure(const char *program, const char *command, int count)
{
    double start = wall_seconds();
    struct rusage usage = run(command);
    report(wall_seconds() - start, "s", "print: %d puzzles: %s", count, program);
    report((double)usage.ru_maxrss / 1024, "MB", "print: %d puzzles: %s, peak", count, program);
}

int main(void)
{
    char puzzles[] = "/tmp/gadoji-bench-XXXXXX", generate[200];
    if (mkstemp(puzzles) < 0 || setenv("PUZZLES", puzzles, 1) != 0)
        err(EXIT_FAILURE, "%s", puzzles);
    for (int count = 100; count <= 1000; count *= 10) {
        snprintf(generate, sizeof generate, GENERATE " --count %d >\"$PUZZLES\"", count);
        run(generate);
        measure("gadoji", OURS, count);
        measure("sgt-bridges", THEIRS, count);
    }
    unlink(puzzles);
    return EXIT_SUCCESS;
}
