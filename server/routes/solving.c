/* The two routes that take a puzzle from elsewhere: one solves it, the other also stores it. */
#include "db/base/days.h"
#include "server/game/import.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/wire/game.h"
#include "server/wire/parse.h"
#include "server/wire/puzzle.h"

static void release_import(void *import)
{
    import_release(import);
}

/* Solving needs only its candidate. */
static const struct state_type import_type = {sizeof(struct import), release_import};

static bool refuse_puzzle(struct call *call, hashi_status status, const hashi_error *error)
{
    if (status == HASHI_NO_MEMORY)
        return fail_out_of_memory(call);
    enum problem problem = status == HASHI_TOO_LARGE             ? PROBLEM_BOARD_TOO_LARGE
                           : status == HASHI_UNSUPPORTED_VARIANT ? PROBLEM_UNSUPPORTED_VARIANT
                           : wire_is_unreadable(error)           ? PROBLEM_INVALID_JSON
                                                                 : PROBLEM_INVALID_PUZZLE;
    if (error->line)
        return fail(call, problem, "The puzzle, line %d: %s.", error->line, error->message);
    return fail(call, problem, "The puzzle: %s.", error->message);
}

static bool refuse_over_quota(struct call *call)
{
    const struct import *import = call_state(call, &import_type);
    call_refuse(call, PROBLEM_QUOTA_EXCEEDED, NULL, "A player may add %d puzzles in 24 hours.",
                IMPORTS_PER_DAY);
    http_reply_header(&call->reply, "Retry-After", "%d",
                      (int)((import->wait_ms - 1) / MS_PER_SECOND + 1));
    return false;
}

static bool allowed(struct call *call, enum import_refusal refusal)
{
    switch (refusal) {
    case IMPORT_OK:
        break;
    case IMPORT_SEALED:
        return fail(
            call, PROBLEM_PUZZLE_SEALED,
            "This puzzle is sealed while its contest runs; use the routes of your game of it.");
    case IMPORT_OVER_QUOTA:
        return refuse_over_quota(call);
    case IMPORT_NO_SOLUTION:
        return fail(call, PROBLEM_NO_SOLUTION, "The puzzle has no solution.");
    case IMPORT_SEVERAL_SOLUTIONS:
        return fail(call, PROBLEM_MULTIPLE_SOLUTIONS,
                    "The puzzle has more than one solution; POST /v1/solve shows two.");
    }
    return true;
}

/* Makes the body's puzzle the candidate of the call's import. NULL if that failed the call. */
static struct import *read_import(struct call *call)
{
    struct import *import = call_new_state(call, &import_type);
    hashi_puzzle *puzzle;
    hashi_error error;
    if (!import)
        return NULL;
    hashi_status status =
        wire_read_puzzle(call->request->body, call->request->body_size, &puzzle, &error);
    if (status == HASHI_OK && !(import->candidate = stored_puzzle_new(puzzle)))
        status = HASHI_NO_MEMORY;
    import->importer = call->player.id;
    return status == HASHI_OK || refuse_puzzle(call, status, &error) ? import : NULL;
}

static bool find_answer(struct call *call, const hashi_puzzle *puzzle, struct answer *answer)
{
    struct effort effort;
    return effort_succeeded(call, answer_find(puzzle, effort_begin(&effort, call), answer));
}

static bool reply_answer(struct call *call)
{
    const struct import *import = call_state(call, &import_type);
    const hashi_puzzle *puzzle = import->candidate->puzzle;
    struct answer answer;
    return find_answer(call, puzzle, &answer) &&
           reply_json(call, 200, wire_answer(puzzle, &answer));
}

bool solve_puzzle(struct call *call)
{
    struct import *import = read_import(call);
    return import && allowed(call, import_check_sealed(call->tx, &call->api->rules, import)) &&
           hand_on(call, LANE_SOLVE, reply_answer);
}

static bool reply_imported(struct call *call, const struct import *import)
{
    return reply_json(call, import->known ? 200 : 201, wire_stored_puzzle(import_result(import)));
}

static bool store_import(struct call *call)
{
    struct import *import = call_state(call, &import_type);
    return allowed(call, import_store(call->tx, &call->api->rules, import)) &&
           reply_imported(call, import);
}

static bool solve_import(struct call *call)
{
    struct import *import = call_state(call, &import_type);
    struct answer answer;
    return find_answer(call, import->candidate->puzzle, &answer) &&
           allowed(call, import_take_answer(import, &answer)) &&
           hand_on(call, LANE_WRITE, store_import);
}

bool import_puzzle(struct call *call)
{
    struct import *import = read_import(call);
    if (!import || !allowed(call, import_check(call->tx, &call->api->rules, import)))
        return false;
    return import->known ? reply_imported(call, import) : hand_on(call, LANE_SOLVE, solve_import);
}
