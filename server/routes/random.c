/* A puzzle of a chosen size and grade, from the stock. */
#include "server/api/access.h"
#include "server/game/stock.h"
#include "server/routes/drafts.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"

static const struct state_type kind_type = {sizeof(struct kind), NULL};

static bool param_side(struct call *call, const char *name, int *side)
{
    return param_number(call, name, HASHI_MIN_GENERATED_SIDE, HASHI_MAX_GENERATED_SIDE, side);
}

static bool read_kind(struct call *call, struct kind *kind)
{
    int size = 0, width = 0, height = 0, grade = HASHI_EASY;
    if (!param_side(call, "size", &size) || !param_side(call, "width", &width) ||
        !param_side(call, "height", &height) ||
        !param_choice(call, "difficulty", generated_grade_names, &grade))
        return false;
    if (!width != !height || (size && width))
        return fail(call, PROBLEM_INVALID_QUERY, "Give either size, or both width and height.");
    if (!width)
        width = height = size ? size : DEFAULT_SIZE;
    *kind = (struct kind){width, height, (hashi_grade)grade};
    return true;
}

static bool reply_puzzle(struct call *call, const struct stored_puzzle *puzzle, bool was_played)
{
    return reply_json(call, 200,
                      wire_with(wire_stored_puzzle(puzzle), "played", json_boolean(was_played)));
}

static bool reply_offer(struct call *call, struct kind kind, struct stock_offer offer)
{
    struct stored_puzzle *puzzle = puzzles_get(call->tx, offer.puzzle);
    if (!puzzle)
        return fail_exhausted(call);
    restocker_note_draw(call->api->restocker, kind);
    bool replied = reply_puzzle(call, puzzle, offer.was_played);
    stored_puzzle_release(puzzle);
    return replied;
}

static bool stock_and_reply(struct call *call)
{
    const struct kind *kind = call_state(call, &kind_type);
    struct stored_puzzle *draft = draft_of(call);
    if (draft && stock_store(call->tx, *kind, draft))
        return reply_puzzle(call, draft, false);
    return reply_offer(call, *kind, stock_offer_for(call->tx, *kind, call->player.id));
}

/* While the database cannot be written, what is in stock has to do. */
bool get_random_puzzle(struct call *call)
{
    struct kind *kind = call_new_state(call, &kind_type);
    if (!kind || !read_kind(call, kind) || !identify_if_offered(call))
        return false;
    struct stock_offer offer = stock_offer_for(call->tx, *kind, call->player.id);
    if (!offer.puzzle || (offer.should_grow && db_statistics(call->api->db).write_trouble == DB_OK))
        return draft_then(call, stock_spec(*kind), stock_and_reply);
    return reply_offer(call, *kind, offer);
}
