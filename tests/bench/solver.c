/* Usage: solver GADOJI BASELINE [CORPUS]
 *
 * Gives the same Tatham IDs to `gadoji solve --count` and to the SAT baseline, and compares the CPU
 * time of the two whole processes. Fails if their counts differ.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/measure.h"
#include "tests/support/engine/random_puzzles.h"

enum { ROUNDS = 3, TRIES_FOR_EACH_BOARD = 1000 };

enum selection { ANY, UNIQUE, NEAR_MISSES };

static const struct kind {
    const char *name;
    struct sketch sketch;
    enum selection selection;
    int count;
} kinds[] = {
    {"15x15, one solution", {15, 15, 55, false, 30, 40}, UNIQUE, 1000},
    {"30x30, dense and ambiguous", {30, 30, 300, true, 15, 25}, ANY, 200},
    {"30x30, near misses", {30, 30, 300, true, 15, 25}, NEAR_MISSES, 200},
    {"100x100, 2,000 islands", {100, 100, 2000, true, 50, 30}, ANY, 5},
};

static FILE *scratch_file(void)
{
    FILE *file = tmpfile();
    if (!file)
        err(EXIT_FAILURE, "cannot make a scratch file");
    return file;
}

static bool is_unique(const hashi_puzzle *puzzle)
{
    int solutions;
    return hashi_solve(puzzle, NULL, &solutions, NULL, NULL) == HASHI_OK && solutions == 1;
}

static hashi_puzzle *next_board(uint64_t *seed, const struct kind *kind)
{
    for (int tries = 0; tries < TRIES_FOR_EACH_BOARD; tries++) {
        hashi_puzzle *puzzle = planted_puzzle(seed, kind->sketch);
        if (kind->selection == NEAR_MISSES) {
            hashi_puzzle *changed = near_miss(seed, puzzle);
            hashi_puzzle_free(puzzle);
            return changed;
        }
        if (kind->selection == ANY || is_unique(puzzle))
            return puzzle;
        hashi_puzzle_free(puzzle);
    }
    errx(EXIT_FAILURE, "found no board of the kind \"%s\"", kind->name);
}

static FILE *generate_corpus(const struct kind *kind)
{
    FILE *corpus = scratch_file();
    uint64_t seed = 1;
    for (int i = 0; i < kind->count; i++) {
        hashi_puzzle *puzzle = next_board(&seed, kind);
        char *id = hashi_write(puzzle, NULL, HASHI_FORMAT_TATHAM);
        if (!id || fputs(id, corpus) == EOF || fflush(corpus) == EOF)
            err(EXIT_FAILURE, "cannot write the corpus");
        free(id);
        hashi_puzzle_free(puzzle);
    }
    return corpus;
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Runs a command from the start of one file into the start of another. Returns its CPU seconds. */
static double run(const char *const *command, FILE *input, FILE *output)
{
    pid_t child = fork();
    if (child == 0) {
        if (dup2(fileno(input), STDIN_FILENO) >= 0 && lseek(STDIN_FILENO, 0, SEEK_SET) == 0 &&
            dup2(fileno(output), STDOUT_FILENO) >= 0 && lseek(STDOUT_FILENO, 0, SEEK_SET) == 0)
            execv(command[0], (char *const *)command);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        errx(EXIT_FAILURE, "%s failed", command[0]);
    return seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
}

/* Returns how many puzzles both have answered. */
static int compare_counts(FILE *ours, FILE *theirs)
{
    int lines = 0;
    rewind(ours);
    rewind(theirs);
    for (int character = 0; character != EOF; lines += character == '\n') {
        character = getc(ours);
        if (character != getc(theirs))
            errx(EXIT_FAILURE, "the counts differ on puzzle %d", lines + 1);
    }
    if (lines == 0)
        errx(EXIT_FAILURE, "the corpus has no puzzles");
    return lines;
}

static void race(const char *name, FILE *corpus, const char *gadoji, const char *baseline)
{
    FILE *our_counts = scratch_file(), *their_counts = scratch_file();
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = run((const char *[]){gadoji, "solve", "--count", NULL}, corpus, our_counts);
        theirs[round] = run((const char *[]){baseline, NULL}, corpus, their_counts);
    }
    int puzzles = compare_counts(our_counts, their_counts);
    double our_best = percentile(ours, ROUNDS, 0), their_best = percentile(theirs, ROUNDS, 0);
    report(our_best / puzzles * 1e6, "us a puzzle", "solver: %s: gadoji", name);
    report(their_best / puzzles * 1e6, "us a puzzle", "solver: %s: SAT baseline", name);
    report(their_best / our_best, "times as fast", "solver: %s", name);
    fclose(our_counts);
    fclose(their_counts);
    fclose(corpus);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
            race(kinds[i].name, generate_corpus(&kinds[i]), argv[1], argv[2]);
    } else if (argc == 4) {
        FILE *corpus = fopen(argv[3], "r");
        if (!corpus)
            err(EXIT_FAILURE, "%s", argv[3]);
        race(argv[3], corpus, argv[1], argv[2]);
    } else {
        errx(EXIT_FAILURE, "usage: solver GADOJI BASELINE [CORPUS]");
    }
    return EXIT_SUCCESS;
}
