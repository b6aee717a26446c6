/* A puzzle of a chosen size and grade, from the stock. */
#include "server/api/access.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"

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

static bool reply_puzzle(struct call *call, bool was_played)
{
    return reply_json(
        call, 200, wire_with(wire_stored_puzzle(call->puzzle), "played", json_boolean(was_played)));
}

/* unplayed is a puzzle that is new to the player, or 0. */
static bool reply_from_stock(struct call *call, struct kind kind, int64_t unplayed)
{
    int64_t id = unplayed ? unplayed : stock_draw(call->tx, kind, 0);
    if (!id)
        return fail_exhausted(call);
    restocker_note_draw(call->api->restocker, kind);
    return call_load_puzzle(call, id) && reply_puzzle(call, !unplayed);
}

static bool stock_and_reply(struct call *call)
{
    hashi_recipe recipe = call->order.recipe;
    struct kind kind = {recipe.width, recipe.height, recipe.grade};
    if (call->puzzle && supply_store_stock(call->tx, kind, call->puzzle))
        return reply_puzzle(call, false);
    return reply_from_stock(call, kind, stock_draw(call->tx, kind, call->player.id));
}

bool get_random_puzzle(struct call *call)
{
    struct kind kind;
    if (!read_kind(call, &kind) || !identify_if_offered(call))
        return false;
    struct stock_bounds bounds = stock_bounds_of(kind);
    int count = stock_count(call->tx, kind);
    int64_t unplayed = stock_draw(call->tx, kind, call->player.id);
    bool should_grow = count < (unplayed ? bounds.floor : bounds.cap);
    if (count == 0 || (should_grow && db_statistics(call->api->db).write_trouble == DB_OK))
        return draft_then(call, order_for_stock(kind), stock_and_reply);
    return reply_from_stock(call, kind, unplayed);
}
