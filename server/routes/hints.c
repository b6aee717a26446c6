/* Hints: for any board of a public puzzle, and, at a price, for a player's game. */
#include <stdlib.h>
#include <string.h>

#include "server/routes/bridges.h"
#include "server/routes/effort.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/puzzles.h"
#include "server/wire/advice.h"
#include "server/wire/values.h"

/* Leaves the hint for call->board in call->result. */
static bool find_hint(struct call *call)
{
    const struct stored_puzzle *stored = call->puzzle;
    struct effort effort;
    hashi_hint *hint;
    if (!effort_succeeded(call, hashi_find_hint(stored->puzzle, stored->solution, call->board,
                                                effort_begin(&effort, call), &hint)))
        return false;
    call->result = wire_hint(stored->puzzle, hint, call_language(call));
    hashi_hint_free(hint);
    return call->result || fail_out_of_memory(call);
}

static bool reply_board_hint(struct call *call)
{
    return read_board(call) && find_hint(call) && reply_json(call, 200, json_incref(call->result));
}

bool hint_for_board(struct call *call)
{
    return with_open_puzzle(call, reply_board_hint);
}

/* A hint is shown only once its price is stored. One that a game's end has overtaken is not shown,
 * and not charged. */
static bool charge_for_hint(struct call *call)
{
    struct game game;
    if (!find_own_game(call, &game))
        return false;
    if (game.status == GAME_PLAYING)
        games_count_hint(call->tx, &game, call->board);
    else if (game.status != GAME_SOLVED || memcmp(game.board, call->board, game.link_count) != 0)
        return refuse_finished_game(call, &game);
    return reply_json(
        call, 200,
        wire_with(json_incref(call->result), "hints_used", json_integer(game.hints_used)));
}

static bool find_game_hint(struct call *call)
{
    return find_hint(call) && hand_on(call, LANE_WRITE, charge_for_hint);
}

bool hint_for_game(struct call *call)
{
    struct game game;
    if (!find_own_game(call, &game))
        return false;
    free(call->board);
    call->board = malloc(game.link_count);
    if (!call->board)
        return fail_out_of_memory(call);
    memcpy(call->board, game.board, game.link_count);
    return hand_on(call, lane_for(call->puzzle), find_game_hint);
}
