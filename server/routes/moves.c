/* The changes of a game's board. */
#include "server/game/moves.h"

#include "server/routes/bridges.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/routes/puzzles.h"

/* A longer body holds so many bridges that reading them is no work for the writer. */
enum { MAX_BODY_FOR_WRITER = 4096 };

static const struct state_type request_type = {sizeof(struct change_request)};

static bool change_game(struct call *call, struct game *game)
{
    struct change_request *request = call_state(call, &request_type);
    request->seq = NEXT_SEQ;
    if (!body_number(call, "seq", 0, MAX_WHOLE_NUMBER, &request->seq))
        return false;
    struct illegal_move illegal;
    switch (move_make(call->tx, &call->api->rules, game, held_puzzle(call), request, &illegal)) {
    case MOVE_OK:
        return reply_game(call, game);
    case MOVE_GAME_FINISHED:
        return refuse_finished_game(call, game);
    case MOVE_SEQ_CONFLICT:
        return refuse_seq(call, game);
    case MOVE_HISTORY_FULL:
        return fail(call, PROBLEM_TOO_MANY_CHANGES,
                    "This game is at its limit of %d changes, each of which counts once for every "
                    "link that it alters; send its solution, or abandon it.",
                    MAX_HISTORY_SIZE);
    case MOVE_ILLEGAL:
        return refuse_illegal_move(call, illegal);
    default:
        return fail_out_of_memory(call);
    }
}

/* Thousands of faults take long to put into words, so this is a step of its own. */
static bool refuse_solution(struct call *call)
{
    hashi_verdict *verdict;
    if (!judge_bridges(call, &verdict))
        return false;
    json_t *faults = faults_member(call, verdict);
    hashi_verdict_free(verdict);
    return fail_with(call, PROBLEM_NOT_SOLVED, faults,
                     "bridges is not the solution; faults says why.");
}

/* False if the bridges are not the solution; the call has then failed, or is on its way to. */
static bool read_solution(struct call *call, const struct game *game)
{
    hashi_verdict *verdict;
    if (!judge_bridges(call, &verdict))
        return false;
    bool is_right = verdict->fault_count == 0;
    hashi_verdict_free(verdict);
    if (is_right)
        return true;
    if (game->status == GAME_PLAYING)
        hand_on(call, lane_for_reply(call), refuse_solution);
    else
        refuse_finished_game(call, game);
    return false;
}

static bool read_bridges(struct call *call, const struct game *game)
{
    struct change_request *request = call_state(call, &request_type);
    if (request->kind == CHANGE_SOLUTION)
        return read_solution(call, game);
    return request->kind != CHANGE_MOVE || read_moves(call, request);
}

static bool write_long_change(struct call *call)
{
    struct game game;
    return find_own_game(call, &game) && change_game(call, &game);
}

static bool read_long_change(struct call *call)
{
    struct game game;
    return find_own_game(call, &game) && read_bridges(call, &game) &&
           hand_on(call, LANE_WRITE, write_long_change);
}

static bool make_change(struct call *call, enum change_kind kind)
{
    struct game game;
    struct change_request *request = call_new_state(call, &request_type);
    if (!request || !find_own_game(call, &game))
        return false;
    request->kind = kind;
    if (call->request->body_size > MAX_BODY_FOR_WRITER ||
        (kind == CHANGE_SOLUTION && game.link_count > MAX_LINKS_FOR_WRITER))
        return hand_on(call, LANE_READ, read_long_change);
    return read_bridges(call, &game) && change_game(call, &game);
}

bool make_moves(struct call *call)
{
    return make_change(call, CHANGE_MOVE);
}

bool undo_change(struct call *call)
{
    return make_change(call, CHANGE_UNDO);
}

bool redo_change(struct call *call)
{
    return make_change(call, CHANGE_REDO);
}

bool restart_game(struct call *call)
{
    return make_change(call, CHANGE_RESTART);
}

bool submit_solution(struct call *call)
{
    return make_change(call, CHANGE_SOLUTION);
}
