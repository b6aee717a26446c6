/* The changes of a game's board, and the rules that make it safe to send one again. */
#include <string.h>

#include "db/changes.h"
#include "db/endings.h"
#include "server/game/scoring.h"
#include "server/routes/bridges.h"
#include "server/routes/effort.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"

/* The largest whole number that JSON holds everywhere. */
#define MAX_SEQ ((INT64_C(1) << 53) - 1)

enum admission { REFUSED, IS_RETRY, IS_NEW };

static bool refuse_seq(struct call *call, const struct game *game)
{
    return fail_with(call, PROBLEM_SEQ_CONFLICT, json_pack("{so}", "game", game_json(call, game)),
                     "seq must be %d for a new change, or that of this same change if it was made.",
                     game->seq + 1);
}

/* A solution is let in past the limit, so that any game can still be finished. */
static bool has_room(struct call *call, const struct game *game, const struct change *change)
{
    return game->history_size < MAX_HISTORY_SIZE || change->kind == CHANGE_SOLUTION ||
           fail(call, PROBLEM_TOO_MANY_CHANGES,
                "This game is at its limit of %d changes, each of which counts once for every link "
                "that it alters; send its solution, or abandon it.",
                MAX_HISTORY_SIZE);
}

static enum admission admit(struct call *call, const struct game *game, const struct change *change)
{
    int64_t seq = game->seq + 1;
    if (!body_number(call, "seq", 0, MAX_SEQ, &seq))
        return REFUSED;
    if (seq <= game->seq && changes_include(call->tx, game, seq, change))
        return IS_RETRY;
    bool is_admitted = (game->status == GAME_PLAYING || refuse_finished_game(call, game)) &&
                       (seq == game->seq + 1 || refuse_seq(call, game)) &&
                       has_room(call, game, change);
    return is_admitted ? IS_NEW : REFUSED;
}

static bool reply_game(struct call *call, const struct game *game)
{
    return reply_json(call, 200, game_json(call, game));
}

/* The solution is the only one, so a board that obeys every rule is equal to it. */
static bool apply(struct call *call, struct game *game, const struct change *change,
                  const uint8_t *board)
{
    int progress_before = game->progress;
    changes_make(call->tx, game, call->puzzle->puzzle, change, board);
    if (memcmp(game->board, call->puzzle->solution, game->link_count) == 0)
        endings_solve(call->tx, game,
                      scoring_judge(game, call_now(call), call->api->config.min_ms_per_link));
    else if (game->race && game->progress != progress_before)
        db_announce(call->tx, game->race);
    return reply_game(call, game);
}

bool make_moves(struct call *call)
{
    struct game game;
    if (!find_own_game(call, &game) || !read_moves(call))
        return false;
    struct change change = {CHANGE_MOVE,
                            digest_of(call->bridges, call->bridge_count * sizeof *call->bridges)};
    enum admission admission = admit(call, &game, &change);
    if (admission != IS_NEW)
        return admission == IS_RETRY && reply_game(call, &game);
    uint8_t board[HASHI_MAX_LINKS];
    memcpy(board, game.board, game.link_count);
    return play_moves(call, board) && apply(call, &game, &change, board);
}

static bool make_plain_change(struct call *call, enum change_kind kind)
{
    static const uint8_t empty_board[HASHI_MAX_LINKS];
    struct game game;
    if (!find_own_game(call, &game))
        return false;
    struct change change = {.kind = kind};
    enum admission admission = admit(call, &game, &change);
    if (admission != IS_NEW)
        return admission == IS_RETRY && reply_game(call, &game);
    return apply(call, &game, &change, empty_board);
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

static bool take_solution(struct call *call, struct game *game)
{
    if (game->status == GAME_SOLVED)
        return reply_game(call, game);
    struct change change = {.kind = CHANGE_SOLUTION};
    return admit(call, game, &change) == IS_NEW &&
           apply(call, game, &change, call->puzzle->solution);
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
        return take_solution(call, &game);
    if (game.status != GAME_PLAYING)
        return refuse_finished_game(call, &game);
    return hand_on(call, lane_for(call->puzzle), refuse_solution);
}
