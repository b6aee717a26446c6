#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "server/cli/commands.h"
#include "server/cli/output.h"
#include "server/cli/progress.h"
#include "server/cli/shape_set.h"
#include "server/cli/terminal.h"
#include "server/wire/puzzle.h"

enum { SIZE, DIFFICULTY, COUNT, SEED, FORMAT, OPTION_COUNT };
enum output { AS_TEXT, AS_JSON, AS_TATHAM, AS_PUZZLINK };

enum { RANDOM_SEED_SIZE = 32 };

/* How many repeats in a row are allowed before a kind counts as run out. */
enum { FEWEST_REPEATS = 50, MOST_REPEATS = 4000, PUZZLES_PER_REPEAT = 2 };

static const char *const GRADES[] = {
    [HASHI_EASY] = "easy", [HASHI_MEDIUM] = "medium", [HASHI_HARD] = "hard", NULL};
static const char *const FORMATS[] = {[AS_TEXT] = "text",
                                      [AS_JSON] = "json",
                                      [AS_TATHAM] = "tatham",
                                      [AS_PUZZLINK] = "puzzlink",
                                      NULL};

static const struct command_option OPTIONS[OPTION_COUNT] = {
    [SIZE] = {.name = "size",
              .placeholder = "N|WxH",
              .required = true,
              .help = "The side of a square board, or a width and a height; each 5 to 30."},
    [DIFFICULTY] = {.name = "difficulty",
                    .kind = OPTION_CHOICE,
                    .choices = GRADES,
                    .required = true,
                    .help = "The lowest grade of techniques that finishes each puzzle."},
    [COUNT] = {.name = "count",
               .placeholder = "N",
               .kind = OPTION_NUMBER,
               .least = 1,
               .most = 10000000,
               .fallback = "1",
               .help = "How many puzzles to make."},
    [SEED] = {.name = "seed",
              .placeholder = "TEXT",
              .help = "The same seed gives the same puzzles within a version. Without one, the "
                      "system's randomness is used."},
    [FORMAT] = {.name = "format",
                .kind = OPTION_CHOICE,
                .choices = FORMATS,
                .fallback = "text",
                .help = "text is a grid, with a title if there are several; the others are a line "
                        "for each puzzle."},
};

struct batch {
    hashi_recipe recipe;
    enum output output;
    long long wanted;
    hashi_generator *generator;
    struct shape_set seen;
    struct progress progress;
};

static bool take_side(const char **text, int *side)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end;
    long number = strtol(*text, &end, 10);
    *text = end;
    *side = (int)number;
    return number >= HASHI_MIN_GENERATED_SIDE && number <= HASHI_MAX_GENERATED_SIDE;
}

static bool take_sign(const char **text, const char *sign)
{
    bool found = strncmp(*text, sign, strlen(sign)) == 0;
    *text += found ? strlen(sign) : 0;
    return found;
}

static bool read_size(const char *size, hashi_recipe *recipe)
{
    if (!take_side(&size, &recipe->width))
        return false;
    recipe->height = recipe->width;
    bool has_height = take_sign(&size, "x") || take_sign(&size, "X") || take_sign(&size, "×");
    return (!has_height || take_side(&size, &recipe->height)) && *size == '\0';
}

static hashi_status start_generator(struct batch *batch, const char *seed)
{
    if (seed)
        return hashi_generator_new(batch->recipe, seed, strlen(seed), &batch->generator);
    unsigned char random[RANDOM_SEED_SIZE];
    randombytes_buf(random, sizeof random);
    return hashi_generator_new(batch->recipe, random, sizeof random, &batch->generator);
}

static hashi_status print_as_json(const hashi_puzzle *puzzle, hashi_grade grade)
{
    json_t *json = wire_puzzle(puzzle);
    if (json_object_set_new(json, "difficulty", json_string(hashi_grade_name(grade))) == 0)
        return print_json(json);
    json_decref(json);
    return HASHI_NO_MEMORY;
}

static hashi_status print_next(const struct batch *batch, const hashi_puzzle *puzzle)
{
    static const hashi_format formats[] = {[AS_TEXT] = HASHI_FORMAT_TEXT,
                                           [AS_TATHAM] = HASHI_FORMAT_TATHAM,
                                           [AS_PUZZLINK] = HASHI_FORMAT_PUZZLINK};
    if (batch->output == AS_JSON)
        return print_as_json(puzzle, batch->recipe.grade);
    /* A blank line alone does not end a grid for those who read it back; a title does. */
    if (batch->output == AS_TEXT && batch->wanted > 1) {
        print_text(batch->progress.done > 0 ? "\n" : "");
        print_line("Puzzle %lld", batch->progress.done + 1);
    }
    return print_puzzle(puzzle, NULL, formats[batch->output]);
}

/* HASHI_NOT_FOUND if the kind has run out, which a long run of repeats is taken to mean. The more
 * puzzles a kind has, the longer the wait for each of its last ones, so more are allowed.
 */
static hashi_status make_next(struct batch *batch)
{
    long long allowed = FEWEST_REPEATS + batch->progress.done / PUZZLES_PER_REPEAT;
    for (long long repeats = 0; repeats < allowed && repeats < MOST_REPEATS; repeats++) {
        hashi_puzzle *puzzle;
        bool is_fresh = false;
        hashi_status status = hashi_generate(batch->generator, &puzzle, NULL);
        if (status != HASHI_OK)
            return status;
        status = shape_set_add(&batch->seen, puzzle, &is_fresh);
        if (is_fresh)
            status = print_next(batch, puzzle);
        hashi_puzzle_free(puzzle);
        if (is_fresh || status != HASHI_OK)
            return status;
    }
    return HASHI_NOT_FOUND;
}

static enum exit_status make_batch(struct batch *batch, const char *seed)
{
    batch->progress = progress_start("Generating", batch->wanted);
    hashi_status status = start_generator(batch, seed);
    while (status == HASHI_OK && batch->progress.done < batch->wanted && !output_failed()) {
        status = make_next(batch);
        progress_advance(&batch->progress, status == HASHI_OK);
    }
    progress_finish(&batch->progress);
    hashi_generator_free(batch->generator);
    shape_set_clear(&batch->seen);
    if (status == HASHI_NOT_FOUND)
        complain("%dx%d %s has run out: after %lld of the %lld puzzles, only repeats were found; "
                 "try a larger size",
                 batch->recipe.width, batch->recipe.height, hashi_grade_name(batch->recipe.grade),
                 batch->progress.done, batch->wanted);
    else if (status != HASHI_OK)
        complain("%s", hashi_status_text(status));
    return status == HASHI_OK ? EXIT_DONE : EXIT_FAILED;
}

static enum exit_status run(const struct invocation *invocation)
{
    const struct option_value *values = invocation->values;
    struct batch batch = {.recipe = {.grade = (hashi_grade)values[DIFFICULTY].number},
                          .output = (enum output)values[FORMAT].number,
                          .wanted = values[COUNT].number};
    if (!read_size(values[SIZE].text, &batch.recipe))
        return refuse_option(invocation, SIZE, "must be N or WxH, each from %d to %d, not '%s'",
                             HASHI_MIN_GENERATED_SIDE, HASHI_MAX_GENERATED_SIDE, values[SIZE].text);
    if (sodium_init() < 0) {
        complain("the system's randomness is not available");
        return EXIT_FAILED;
    }
    return make_batch(&batch, values[SEED].text);
}

const struct command GENERATE_COMMAND = {
    .name = "generate",
    .summary = "Make graded puzzles, each with one solution",
    .description = "Makes puzzles that have one solution and need no guessing. None comes twice, "
                   "even turned or mirrored. The smallest boards can run out: it then prints those "
                   "that it found, says so, and exits with status 1.",
    .examples = "gadoji generate --size 7 --difficulty easy\n"
                "gadoji generate --size 15x10 --difficulty hard --count 100 --format tatham",
    .options = OPTIONS,
    .option_count = OPTION_COUNT,
    .run = run,
};
