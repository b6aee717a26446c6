/* Usage: puzzles [reach]
 *
 * Generates seeded puzzles of several sizes in each grade, and reports their depth, their looks,
 * their hints, and the CPU time to make and to rate them. With "reach", it asks for the lowest and
 * the highest rating that each size claims, and fails if one cannot be made.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/measure.h"
#include "tests/support/engine/measures.h"

enum { MOST_PUZZLES = 101 };

static const struct size {
    int width, height, puzzles;
} sizes[] = {{7, 7, 101}, {10, 10, 101}, {9, 13, 101}, {15, 15, 41}, {20, 20, 21}, {30, 30, 11}};

enum figure {
    DEPTH,
    LOOKAHEADS,
    SHORT_HINTS,
    ISLANDS,
    DOUBLES,
    HIGH_CLUES,
    RATING,
    MAKING,
    RATING_TIME,
    FIGURES
};

static void require(hashi_status status)
{
    if (status != HASHI_OK)
        errx(EXIT_FAILURE, "%s", hashi_status_text(status));
}

static void measure_next(hashi_generator *generator, hashi_grade grade,
                         double samples[FIGURES][MOST_PUZZLES], int i)
{
    hashi_puzzle *puzzle;
    uint8_t solution[HASHI_MAX_LINKS];
    int rating;
    double start = cpu_seconds();
    require(hashi_generate(generator, &puzzle, solution));
    double made = cpu_seconds();
    require(hashi_rate(puzzle, solution, NULL, &rating));
    samples[RATING_TIME][i] = (cpu_seconds() - made) * 1e6;
    samples[MAKING][i] = (made - start) * 1e3;
    samples[RATING][i] = rating / 10.0;
    samples[DEPTH][i] = grade == HASHI_EASY ? 0 : 100 * depth_of(puzzle, grade);
    struct looks looks = looks_of(puzzle, solution);
    samples[ISLANDS][i] = 100 * looks.islands;
    samples[DOUBLES][i] = 100 * looks.doubles;
    samples[HIGH_CLUES][i] = 100 * looks.high_clues;
    struct hint_totals totals = follow_hints(puzzle, solution);
    samples[LOOKAHEADS][i] = totals.lookaheads;
    samples[SHORT_HINTS][i] = 100.0 * totals.short_ones / totals.hints;
    hashi_puzzle_free(puzzle);
}

enum { MEAN = -1 };

static const struct line {
    const char *subject, *unit;
    enum figure figure;
    int percentile;    /* or MEAN */
    hashi_grade least; /* the lowest grade that has this figure */
} lines[] = {
    {"depth, median", "%", DEPTH, 50, HASHI_MEDIUM},
    {"depth, least", "%", DEPTH, 0, HASHI_MEDIUM},
    {"lookaheads, mean", "hints", LOOKAHEADS, MEAN, HASHI_HARD},
    {"hints within 3 steps, mean", "%", SHORT_HINTS, MEAN, HASHI_MEDIUM},
    {"islands, median", "%", ISLANDS, 50},
    {"doubles, median", "%", DOUBLES, 50},
    {"clues of 6 up, median", "%", HIGH_CLUES, 50},
    {"rating, median", "", RATING, 50},
    {"to make, median", "ms", MAKING, 50},
    {"to make, most", "ms", MAKING, 100},
    {"to rate, most", "us", RATING_TIME, 100},
};

static double summarize(double *samples, int count, int percent)
{
    if (percent != MEAN)
        return percentile(samples, count, percent);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += samples[i];
    return sum / count;
}

static void measure_kind(struct size size, hashi_grade grade)
{
    double samples[FIGURES][MOST_PUZZLES];
    hashi_generator *generator;
    require(
        hashi_generator_new((hashi_recipe){size.width, size.height, grade}, NULL, 0, &generator));
    for (int i = 0; i < size.puzzles; i++)
        measure_next(generator, grade, samples, i);
    hashi_generator_free(generator);
    for (const struct line *line = lines; line < lines + sizeof lines / sizeof *lines; line++)
        if (grade >= line->least)
            report(summarize(samples[line->figure], size.puzzles, line->percentile), line->unit,
                   "puzzles: %dx%d %s, %s", size.width, size.height, hashi_grade_name(grade),
                   line->subject);
}

static void time_rating(hashi_recipe recipe, int rating)
{
    hashi_generator *generator;
    hashi_puzzle *puzzle;
    recipe.ratings = (hashi_ratings){rating, rating};
    double start = cpu_seconds();
    require(hashi_generator_new(recipe, NULL, 0, &generator));
    hashi_status status = hashi_generate(generator, &puzzle, NULL);
    report((cpu_seconds() - start) * 1e3, "ms", "reach: %dx%d %s, rating %.1f", recipe.width,
           recipe.height, hashi_grade_name(recipe.grade), rating / 10.0);
    require(status);
    hashi_puzzle_free(puzzle);
    hashi_generator_free(generator);
}

static void try_reach(hashi_grade grade)
{
    static const struct size others[] = {{5, 5},  {6, 6},   {7, 7},   {8, 8},  {10, 10},
                                         {5, 30}, {15, 15}, {20, 20}, {30, 30}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        hashi_recipe recipe = {others[i].width, others[i].height, grade};
        time_rating(recipe, hashi_reach(recipe).lowest);
        time_rating(recipe, hashi_reach(recipe).highest);
    }
}

int main(int argc, char **argv)
{
    bool is_reach = argc > 1 && strcmp(argv[1], "reach") == 0;
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++) {
        if (is_reach)
            try_reach(grade);
        for (size_t i = 0; !is_reach && i < sizeof sizes / sizeof *sizes; i++)
            measure_kind(sizes[i], grade);
    }
    return EXIT_SUCCESS;
}
