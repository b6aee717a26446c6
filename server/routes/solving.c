/* The two routes that take a puzzle from elsewhere: one solves it, the other also stores it. */

#include "db/base/days.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/puzzles.h"
#include "server/wire/game.h"
#include "server/wire/parse.h"
#include "server/wire/puzzle.h"

enum { IMPORTS_PER_DAY = 100 };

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

/* Holds the body's puzzle, unless it is a copy of a sealed one. */
static bool read_puzzle(struct call *call)
{
    hashi_puzzle *puzzle;
    hashi_error error;
    hashi_status status =
        wire_read_puzzle(call->request->body, call->request->body_size, &puzzle, &error);
    if (status != HASHI_OK)
        return refuse_puzzle(call, status, &error);
    call_hold_puzzle(call, stored_puzzle_new(puzzle));
    return call->puzzle ? is_open_to_help(call) : fail_out_of_memory(call);
}

static bool find_answer(struct call *call, struct answer *answer)
{
    struct effort effort;
    return effort_succeeded(call,
                            answer_find(call->puzzle->puzzle, effort_begin(&effort, call), answer));
}

static bool reply_answer(struct call *call)
{
    struct answer answer;
    return find_answer(call, &answer) &&
           reply_json(call, 200, wire_answer(call->puzzle->puzzle, &answer));
}

bool solve_puzzle(struct call *call)
{
    return read_puzzle(call) && hand_on(call, LANE_SOLVE, reply_answer);
}

static bool is_within_quota(struct call *call)
{
    if (call->is_admin)
        return true;
    int64_t wait_ms = puzzles_import_time(call->tx, call->player.id, IMPORTS_PER_DAY) + MS_PER_DAY -
                      call_now(call);
    if (wait_ms <= 0)
        return true;
    call_refuse(call, PROBLEM_QUOTA_EXCEEDED, NULL, "A player may add %d puzzles in 24 hours.",
                IMPORTS_PER_DAY);
    http_reply_header(&call->reply, "Retry-After", "%d", (int)((wait_ms - 1) / MS_PER_SECOND + 1));
    return false;
}

/* Replies with the same puzzle if it is public already, and otherwise lets add go on. A hidden twin
 * is passed over, so that the reply tells nothing of it. */
static bool unless_known(struct call *call, handler *add)
{
    int64_t twin_id = puzzles_public_twin(call->tx, call->puzzle, call_occasion(call));
    struct stored_puzzle *twin = twin_id ? puzzles_get(call->tx, twin_id) : NULL;
    if (!twin)
        return is_within_quota(call) && add(call);
    json_t *json = wire_stored_puzzle(twin);
    stored_puzzle_release(twin);
    return reply_json(call, 200, json);
}

static bool add_import(struct call *call)
{
    puzzles_add(call->tx, call->puzzle, call->player.id);
    return reply_json(call, 201, wire_stored_puzzle(call->puzzle));
}

static bool store_import(struct call *call)
{
    return unless_known(call, add_import);
}

static bool solve_import(struct call *call)
{
    struct answer answer;
    if (!find_answer(call, &answer))
        return false;
    if (answer.solutions == 0)
        return fail(call, PROBLEM_NO_SOLUTION, "The puzzle has no solution.");
    if (answer.solutions > 1)
        return fail(call, PROBLEM_MULTIPLE_SOLUTIONS,
                    "The puzzle has more than one solution; POST /v1/solve shows two.");
    stored_puzzle_set_answer(call->puzzle, answer.board, answer.difficulty);
    return hand_on(call, LANE_WRITE, store_import);
}

static bool queue_import(struct call *call)
{
    return hand_on(call, LANE_SOLVE, solve_import);
}

bool import_puzzle(struct call *call)
{
    return read_puzzle(call) && unless_known(call, queue_import);
}
