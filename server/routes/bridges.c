#include "server/routes/bridges.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/routes/input.h"
#include "server/routes/puzzles.h"
#include "server/wire/advice.h"

/* The bridges that were read from the body, each with its lower island first. */
struct bridge_list {
    hashi_bridge *bridges;
    int count;
};

static void release_list(void *state)
{
    free(((struct bridge_list *)state)->bridges);
}

static const struct state_type bridge_list_type = {sizeof(struct bridge_list), release_list};

/* Where in the body a bridge stands: in a list, or, without one, as the body itself. */
struct place {
    const char *list;
    size_t index;
    bool takes_cycle;
};

static bool refuse_member(struct call *call, struct place place, const char *member,
                          const char *flaw)
{
    if (!place.list)
        return fail(call, PROBLEM_INVALID_FIELD, "%s %s.", member, flaw);
    return fail(call, PROBLEM_INVALID_FIELD, "%s[%zu].%s %s.", place.list, place.index, member,
                flaw);
}

static bool read_end(struct call *call, const json_t *item, struct place place, const char *member,
                     int *island)
{
    const json_t *value = json_object_get(item, member);
    int last = hashi_island_count(held_puzzle(call)->puzzle) - 1;
    int64_t number;
    if (is_whole_number(value, 0, last, &number)) {
        *island = (int)number;
        return true;
    }
    char flaw[80];
    snprintf(flaw, sizeof flaw, "must be the ID of an island, from 0 to %d", last);
    return refuse_member(call, place, member, value ? flaw : "is missing");
}

static bool read_count(struct call *call, const json_t *item, struct place place, int *count)
{
    const json_t *value = json_object_get(item, "count");
    const json_t *cycle = place.takes_cycle ? json_object_get(item, "cycle") : NULL;
    bool has_count = value && !json_is_null(value);
    int64_t number = NEXT_COUNT;
    if (cycle && !json_is_boolean(cycle) && !json_is_null(cycle))
        return refuse_member(call, place, "cycle", "must be true or false");
    if (json_is_true(cycle) && has_count)
        return refuse_member(call, place, "cycle", "cannot be given together with count");
    if (!json_is_true(cycle) && !is_whole_number(value, 0, INT_MAX, &number))
        return refuse_member(call, place, "count", has_count ? "must be 0, 1 or 2" : "is missing");
    *count = (int)number;
    return true;
}

static bool read_bridge(struct call *call, const json_t *item, struct place place)
{
    if (!json_is_object(item))
        return fail(call, PROBLEM_INVALID_FIELD,
                    "%s[%zu] must be an object with from, to and count.", place.list, place.index);
    int from = 0, to = 0, count = 0;
    if (!read_end(call, item, place, "from", &from) || !read_end(call, item, place, "to", &to) ||
        !read_count(call, item, place, &count))
        return false;
    if (from == to)
        return refuse_member(call, place, "to", "must be another island than from");
    struct bridge_list *list = call_state(call, &bridge_list_type);
    list->bridges[list->count++] =
        from < to ? (hashi_bridge){from, to, count} : (hashi_bridge){to, from, count};
    return true;
}

static bool make_room(struct call *call, size_t count)
{
    struct bridge_list *list = call_new_state(call, &bridge_list_type);
    if (!list)
        return false;
    list->bridges = calloc(count + 1, sizeof *list->bridges);
    return list->bridges || fail_out_of_memory(call);
}

static bool read_list(struct call *call, struct place place)
{
    const json_t *list = body_field(call, place.list), *item;
    if (!body_requires(call, place.list))
        return false;
    if (!json_is_array(list))
        return fail(call, PROBLEM_INVALID_FIELD, "%s must be an array.", place.list);
    if (!make_room(call, json_array_size(list)))
        return false;
    json_array_foreach(list, place.index, item)
        if (!read_bridge(call, item, place))
            return false;
    return true;
}

static bool read_move_or_moves(struct call *call)
{
    if (!body_field(call, "moves"))
        return make_room(call, 1) &&
               read_bridge(call, call->body, (struct place){.takes_cycle = true});
    if (body_field(call, "from") || body_field(call, "to"))
        return fail(call, PROBLEM_INVALID_FIELD,
                    "moves cannot be given together with from and to.");
    return read_list(call, (struct place){.list = "moves", .takes_cycle = true});
}

bool read_moves(struct call *call, struct change_request *request)
{
    if (!read_move_or_moves(call))
        return false;
    const struct bridge_list *list = call_state(call, &bridge_list_type);
    request->moves = list->bridges;
    request->move_count = list->count;
    return true;
}

bool judge_bridges(struct call *call, hashi_verdict **verdict)
{
    if (!read_list(call, (struct place){.list = "bridges"}))
        return false;
    const struct bridge_list *list = call_state(call, &bridge_list_type);
    hashi_error error;
    hashi_status status =
        hashi_check(held_puzzle(call)->puzzle, list->bridges, list->count, verdict, &error);
    if (status == HASHI_NO_MEMORY)
        return fail_out_of_memory(call);
    return status == HASHI_OK || fail(call, PROBLEM_INVALID_FIELD, "bridges: %s.", error.message);
}

json_t *faults_member(struct call *call, const hashi_verdict *verdict)
{
    return json_pack(
        "{so}", "faults",
        wire_faults(held_puzzle(call)->puzzle, verdict, ALL_FAULTS, call_language(call)));
}

bool refuse_illegal_move(struct call *call, struct illegal_move illegal)
{
    static const struct {
        enum problem problem;
        const char *flaw;
    } refusals[] = {
        [HASHI_NOT_IN_LINE] = {PROBLEM_NOT_IN_LINE, "runs neither across nor down"},
        [HASHI_JUMPS_ISLAND] = {PROBLEM_JUMPS_ISLAND, "jumps an island"},
        [HASHI_TOO_MANY_BRIDGES] = {PROBLEM_TOO_MANY_BRIDGES, "has a count above 2"},
        [HASHI_CROSSING] = {PROBLEM_CROSSING, "crosses another"},
    };
    hashi_fault_code code = illegal.verdict->faults[0].code;
    json_t *faults = faults_member(call, illegal.verdict);
    json_t *fault = json_array_get(json_object_get(faults, "faults"), 0);
    json_object_set(faults, "message", json_object_get(fault, "message"));
    hashi_verdict_free(illegal.verdict);
    return fail_with(call, refusals[code].problem, faults, "The bridge from %d to %d %s.",
                     illegal.move.from, illegal.move.to, refusals[code].flaw);
}

bool read_board(struct call *call, uint8_t *board)
{
    static const uint8_t empty_board[HASHI_MAX_LINKS];
    hashi_verdict *verdict;
    if (!judge_bridges(call, &verdict)) /* for the sake of its check for a pair given twice */
        return false;
    hashi_verdict_free(verdict);
    const hashi_puzzle *puzzle = held_puzzle(call)->puzzle;
    const struct bridge_list *list = call_state(call, &bridge_list_type);
    for (int i = 0; i < list->count; i++) {
        hashi_bridge bridge = list->bridges[i];
        if (bridge.count == 0)
            continue;
        struct illegal_move illegal;
        enum move_outcome outcome = move_check(puzzle, empty_board, bridge, &illegal);
        if (outcome != MOVE_OK)
            return outcome == MOVE_ILLEGAL ? refuse_illegal_move(call, illegal)
                                           : fail_out_of_memory(call);
        board[hashi_link_between(puzzle, bridge.from, bridge.to)] = (uint8_t)bridge.count;
    }
    return true;
}
