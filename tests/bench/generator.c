/* Usage: GADOJI_PROGRAM=build/gadoji generator
 *
 * Compares the CPU time of two whole processes, `gadoji generate` and Debian's sgt-bridges, for
 * each 10x10 puzzle of a grade. The peer has other grades than ours, so both outputs are graded
 * here, and only the puzzles of the wanted grade and its least depth count.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "engine/hashi.h"
#include "tests/bench/measure.h"
#include "tests/support/engine/measures.h"

#define OURS "\"$GADOJI_PROGRAM\" generate --size 10 --format tatham --seed 1 "
#define THEIRS "/usr/games/sgt-bridges --generate "

/* The peer's easy level is d0, and its hardest is d2. */
static const struct race {
    const char *ours, *theirs;
} races[] = {
    [HASHI_EASY] = {OURS "--difficulty easy --count 20000", THEIRS "3000 '10x10i30e10m2d0#1'"},
    [HASHI_MEDIUM] = {OURS "--difficulty medium --count 3000", THEIRS "3000 '10x10i30e10m2d2#1'"},
    [HASHI_HARD] = {OURS "--difficulty hard --count 300", THEIRS "3000 '10x10i30e10m2d2#1'"},
};

static double children_seconds(void)
{
    struct rusage usage;
    if (getrusage(RUSAGE_CHILDREN, &usage) != 0)
        err(EXIT_FAILURE, "getrusage");
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool counts_as(const char *id, hashi_grade wanted)
{
    static const double least_depth[] = {[HASHI_MEDIUM] = 0.25, [HASHI_HARD] = 0.45};
    hashi_puzzle *puzzle;
    hashi_grade grade;
    if (hashi_read(id, strlen(id), &puzzle, NULL) != HASHI_OK ||
        hashi_difficulty(puzzle, NULL, &grade) != HASHI_OK)
        errx(EXIT_FAILURE, "cannot grade %s", id);
    bool counts =
        grade == wanted && (grade == HASHI_EASY || depth_of(puzzle, grade) >= least_depth[grade]);
    hashi_puzzle_free(puzzle);
    return counts;
}

/* Puzzles of a grade for each CPU second of a command that prints Tatham IDs. */
static double rate_of(const char *command, hashi_grade grade)
{
    double start = children_seconds();
    FILE *output = popen(command, "r");
    if (!output)
        err(EXIT_FAILURE, "%s", command);
    char id[256];
    int count = 0;
    while (fgets(id, sizeof id, output))
        count += counts_as(id, grade);
    if (pclose(output) != 0 || count == 0)
        errx(EXIT_FAILURE, "%s failed, or made no %s puzzle", command, hashi_grade_name(grade));
    return count / (children_seconds() - start);
}

static void run_race(hashi_grade grade)
{
    const char *name = hashi_grade_name(grade);
    double ours = rate_of(races[grade].ours, grade), theirs = rate_of(races[grade].theirs, grade);
    report(ours, "a second", "generator: 10x10 %s: gadoji", name);
    report(theirs, "a second", "generator: 10x10 %s: sgt-bridges", name);
    report(ours / theirs, "times as fast", "generator: 10x10 %s", name);
}

int main(void)
{
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++)
        run_race(grade);
    return EXIT_SUCCESS;
}
