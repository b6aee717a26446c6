/* Hints: for any board of a public puzzle, and, at a price, for a player's game. */
#include <string.h>

#include "server/game/play.h"
#include "server/routes/bridges.h"
#include "server/routes/effort.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/puzzles.h"
#include "server/wire/advice.h"
#include "server/wire/values.h"

struct hint_state {
    uint8_t board[HASHI_MAX_LINKS]; /* that the hint is for */
    hashi_hint *found;
    json_t *hint;
    int hints_used; /* of the game, once this one is charged */
};

static void release_hint(void *state)
{
    hashi_hint_free(((struct hint_state *)state)->found);
    json_decref(((struct hint_state *)state)->hint);
}

static const struct state_type hint_type = {sizeof(struct hint_state), release_hint};

static bool find_hint(struct call *call, struct hint_state *state)
{
    const struct stored_puzzle *stored = held_puzzle(call);
    struct effort effort;
    hashi_hint *hint;
    if (!effort_succeeded(call, hashi_find_hint(stored->puzzle, stored->solution, state->board,
                                                effort_begin(&effort, call), &hint)))
        return false;
    state->hint = wire_hint(stored->puzzle, hint, call_language(call));
    state->found = hint;
    return state->hint || fail_out_of_memory(call);
}

static bool reply_board_hint(struct call *call)
{
    struct hint_state *state = call_new_state(call, &hint_type);
    return state && read_board(call, state->board) && find_hint(call, state) &&
           reply_json(call, 200, json_incref(state->hint));
}

bool hint_for_board(struct call *call)
{
    return with_open_puzzle(call, reply_board_hint);
}

static bool reply_game_hint(struct call *call)
{
    const struct hint_state *state = call_state(call, &hint_type);
    return reply_json(
        call, 200,
        wire_with(json_incref(state->hint), "hints_used", json_integer(state->hints_used)));
}

/* A hint is shown only once its price is stored. */
static bool charge_for_hint(struct call *call)
{
    struct hint_state *state = call_state(call, &hint_type);
    struct game game;
    if (!find_own_game(call, &game))
        return false;
    if (!play_charge_hint(call->tx, &game, state->board, state->found))
        return refuse_finished_game(call, &game);
    state->hints_used = game.hints_used;
    return hand_on(call, lane_for_reply(call), reply_game_hint);
}

static bool find_game_hint(struct call *call)
{
    return find_hint(call, call_state(call, &hint_type)) &&
           hand_on(call, LANE_WRITE, charge_for_hint);
}

bool hint_for_game(struct call *call)
{
    struct game game;
    struct hint_state *state = call_new_state(call, &hint_type);
    if (!state || !find_own_game(call, &game))
        return false;
    memcpy(state->board, game.board, game.link_count);
    return hand_on(call, lane_for(held_puzzle(call)), find_game_hint);
}
