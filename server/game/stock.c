#include "server/game/stock.h"

#include <assert.h>

enum { GRADES = HASHI_HARD + 1, SMALLEST_SIZE = 5 };

struct kind standard_kind(int index)
{
    assert(index >= 0 && index < STANDARD_KIND_COUNT);
    int size = standard_sizes[index / GRADES];
    return (struct kind){size, size, (hashi_grade)(index % GRADES)};
}

int standard_kind_index(struct kind kind)
{
    int size = kind.width == kind.height ? standard_size_index(kind.width) : -1;
    return size < 0 ? -1 : size * GRADES + (int)kind.grade;
}

/* There are few medium and hard 5x5 puzzles, and their caps leave most of them to races. */
struct stock_bounds stock_bounds_of(struct kind kind)
{
    static const struct stock_bounds unusual = {20, 20}, standard = {32, 1000};
    static const struct stock_bounds smallest[] = {
        [HASHI_EASY] = {32, 1000}, [HASHI_MEDIUM] = {32, 200}, [HASHI_HARD] = {16, 48}};
    if (standard_kind_index(kind) < 0)
        return unusual;
    return kind.width == SMALLEST_SIZE ? smallest[kind.grade] : standard;
}

struct puzzle_spec stock_spec(struct kind kind)
{
    return (struct puzzle_spec){{kind.width, kind.height, kind.grade, 0},
                                USED_BY_PAST_RACE | USED_AS_IMPORT};
}

struct stock_offer stock_offer_for(struct db_tx *tx, struct kind kind, int64_t player)
{
    struct stock_bounds bounds = stock_bounds_of(kind);
    int64_t unplayed = stock_draw(tx, kind, player);
    return (struct stock_offer){
        .puzzle = unplayed ? unplayed : stock_draw(tx, kind, 0),
        .was_played = !unplayed,
        .should_grow = stock_count(tx, kind) < (unplayed ? bounds.floor : bounds.cap),
    };
}

bool stock_store(struct db_tx *tx, struct kind kind, struct stored_puzzle *draft)
{
    if (!supply_is_free(tx, stock_spec(kind), draft) ||
        stock_count(tx, kind) >= stock_bounds_of(kind).cap)
        return false;
    puzzles_add(tx, draft, 0);
    stock_add(tx, kind, draft->id);
    return true;
}
