#include "db/puzzles.h"
#include "server/cli/commands.h"
#include "server/cli/common_options.h"
#include "server/cli/terminal.h"
#include "server/game/calendar.h"
#include "server/game/settings.h"
#include "server/wire/puzzle.h"

enum { DB, MAX_WORK, OPTION_COUNT };

static const struct command_option OPTIONS[OPTION_COUNT] = {
    [DB] = DB_OPTION("A SQLite file, which is made if it is missing, or a postgresql:// URL."),
    [MAX_WORK] = MAX_WORK_OPTION,
};

struct import {
    struct db *db;
    struct settings settings;
    hashi_budget budget;
    struct stored_puzzle *candidate;
    struct stored_puzzle *known; /* its public twin, if it has one */
};

/* Declines a copy of a sealed puzzle. */
static bool store(struct db_tx *tx, void *context)
{
    struct import *import = context;
    struct occasion occasion = {calendar_day(db_now(tx)), import->settings.sealed_dailies};
    stored_puzzle_release(import->known);
    import->known = puzzles_get(tx, puzzles_public_twin(tx, import->candidate, occasion));
    if (puzzles_is_shape_sealed(tx, &import->candidate->shape, occasion))
        return false;
    if (!import->known)
        puzzles_add(tx, import->candidate, 0);
    return true;
}

static struct stored_puzzle *candidate_for(const hashi_puzzle *puzzle, const struct answer *answer)
{
    hashi_island islands[HASHI_MAX_ISLANDS];
    int count = hashi_island_count(puzzle);
    for (int i = 0; i < count; i++)
        islands[i] = hashi_island_at(puzzle, i);
    hashi_puzzle *copy;
    if (hashi_puzzle_new(hashi_width(puzzle), hashi_height(puzzle), islands, count, &copy, NULL) !=
        HASHI_OK)
        return NULL;
    struct stored_puzzle *candidate = stored_puzzle_new(copy);
    if (candidate)
        stored_puzzle_set_answer(candidate, answer->board, answer->difficulty);
    return candidate;
}

static enum visit_result store_candidate(const struct found_puzzle *found, struct import *import)
{
    enum db_outcome outcome = db_write(import->db, store, import);
    if (outcome == DB_DECLINED)
        return refuse_puzzle(found, "the puzzle is sealed while its contest runs");
    if (outcome != DB_OK) {
        refuse_puzzle(found, "the puzzle cannot be stored");
        return VISIT_FATAL;
    }
    const struct stored_puzzle *stored = import->known ? import->known : import->candidate;
    print_line("%s %s %s %s:%d", stored->public_id, import->known ? "known" : "added",
               hashi_grade_name(stored->grade), found->file, found->line);
    return VISIT_DONE;
}

static enum visit_result visit(const struct found_puzzle *found, void *context)
{
    struct import *import = context;
    struct answer answer;
    hashi_status status = answer_find(found->puzzle, &import->budget, &answer);
    if (status != HASHI_OK)
        return refuse_unfinished(found, status);
    if (answer.solutions != 1)
        return refuse_puzzle(found, answer.solutions ? "the puzzle has more than one solution"
                                                     : "the puzzle has no solution");
    import->candidate = candidate_for(found->puzzle, &answer);
    if (!import->candidate)
        return refuse_unfinished(found, HASHI_NO_MEMORY);
    enum visit_result result = store_candidate(found, import);
    stored_puzzle_release(import->candidate);
    return result;
}

static enum exit_status run(const struct invocation *invocation)
{
    struct import import = {
        .db = open_database(&invocation->values[DB], DB_CREATE),
        .budget.work = invocation->values[MAX_WORK].number,
    };
    if (!import.db)
        return EXIT_FAILED;
    enum exit_status status = EXIT_FAILED;
    struct db_error error;
    if (settings_in_force(import.db, &import.settings, &error))
        status = puzzle_files_walk(invocation, "Importing", visit, &import);
    else
        complain("%s", error.message);
    stored_puzzle_release(import.known);
    db_close(import.db);
    return status;
}

const struct command IMPORT_COMMAND = {
    .name = "import",
    .summary = "Add puzzles to the database, also while it is served",
    .description =
        "Adds each puzzle that has exactly one solution, and prints a line for it: its "
        "ID, 'added' or 'known', its difficulty, and FILE:LINE. The files are read as by "
        "solve. An imported puzzle is played by its ID; it never becomes a daily or a "
        "random one.",
    .examples = "gadoji import --db gadoji.db newspaper.txt",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER_OF_OPERANDS,
    .options = OPTIONS,
    .option_count = OPTION_COUNT,
    .run = run,
};
