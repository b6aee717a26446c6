/* The changes of a game's board. */
#include "server/game/moves.h"

#include "server/routes/bridges.h"
#include "server/routes/effort.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/routes/puzzles.h"

/* The largest whole number that JSON holds everywhere. */
#define MAX_SEQ ((INT64_C(1) << 53) - 1)

static bool change_game(struct call *call, struct game *game, struct change_request request)
{
    request.seq = NEXT_SEQ;
    if (!body_number(call, "seq", 0, MAX_SEQ, &request.seq))
        return false;
    struct illegal_move illegal;
    switch (move_make(call->tx, &call->api->rules, game, held_puzzle(call), &request, &illegal)) {
    case MOVE_OK:
        return reply_json(call, 200, game_json(call, game));
    case MOVE_GAME_FINISHED:
        return refuse_finished_game(call, game);
    case MOVE_SEQ_CONFLICT:
        return fail_with(
            call, PROBLEM_SEQ_CONFLICT, json_pack("{so}", "game", game_json(call, game)),
            "seq must be %d for a new change, or that of this same change if it was made.",
            game->seq + 1);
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

bool make_moves(struct call *call)
{
    struct game game;
    struct change_request request = {CHANGE_MOVE};
    return find_own_game(call, &game) && read_moves(call, &request) &&
           change_game(call, &game, request);
}

static bool make_plain_change(struct call *call, enum change_kind kind)
{
    struct game game;
    return find_own_game(call, &game) && change_game(call, &game, (struct change_request){kind});
}

bool undo_change(struct call *call)
{
    return make_plain_change(call, CHANGE_UNDO);
}

bool redo_change(struct call *call)
{
    return make_plain_change(call, CHANGE_REDO);
}

bool restart_game(struct call *call)
{
    return make_plain_change(call, CHANGE_RESTART);
}

/* Thousands of faults take long to put into words, which is no work for the writer. */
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

bool submit_solution(struct call *call)
{
    struct game game;
    hashi_verdict *verdict;
    if (!find_own_game(call, &game) || !judge_bridges(call, &verdict))
        return false;
    bool is_right = verdict->fault_count == 0;
    hashi_verdict_free(verdict);
    if (is_right)
        return change_game(call, &game, (struct change_request){CHANGE_SOLUTION});
    if (game.status != GAME_PLAYING)
        return refuse_finished_game(call, &game);
    return hand_on(call, lane_for(held_puzzle(call)), refuse_solution);
}
