/* Each turn looks at what is missing and makes one puzzle, so other daemons may do the same work at
 * the same time, and stopping is quick. Whatever is missing when a request needs it, that request
 * makes for itself. */
#include "server/work/restocker.h"

#include <stdlib.h>

#include "server/game/dailies.h"
#include "server/work/ticker.h"

struct restocker {
    struct db *db;
    struct ticker *ticker;
    atomic_int draws[STANDARD_KIND_COUNT];        /* not yet made up for */
    atomic_bool is_complete[STANDARD_KIND_COUNT]; /* at its cap, or run out */
    int last_kind;                                /* the kinds take turns */
};

struct turn {
    struct restocker *restocker;
    enum { NOTHING, A_DAILY, SOME_STOCK } need;
    struct daily daily;
    int kind;
    struct stored_puzzle *draft;
};

static bool wants_more(struct db_tx *tx, struct restocker *restocker, int kind)
{
    if (restocker->is_complete[kind])
        return false;
    struct stock_bounds bounds = stock_bounds_of(standard_kind(kind));
    int count = stock_count(tx, standard_kind(kind));
    restocker->is_complete[kind] = count >= bounds.cap;
    return count < bounds.floor || (count < bounds.cap && restocker->draws[kind] > 0);
}

static bool find_need(struct db_tx *tx, void *context)
{
    struct turn *turn = context;
    turn->need = daily_find_due(tx, &turn->daily) ? A_DAILY : NOTHING;
    for (int i = 1; turn->need == NOTHING && i <= STANDARD_KIND_COUNT; i++) {
        turn->kind = (turn->restocker->last_kind + i) % STANDARD_KIND_COUNT;
        if (wants_more(tx, turn->restocker, turn->kind))
            turn->need = SOME_STOCK;
    }
    return true;
}

static bool store_draft(struct db_tx *tx, void *context)
{
    struct turn *turn = context;
    return turn->need == A_DAILY ? daily_store(tx, turn->daily, turn->draft)
                                 : stock_store(tx, standard_kind(turn->kind), turn->draft);
}

static void note_stock_turn(struct restocker *restocker, const struct turn *turn)
{
    restocker->last_kind = turn->kind;
    if (!turn->draft)
        restocker->is_complete[turn->kind] = true;
    if (restocker->draws[turn->kind] > 0)
        restocker->draws[turn->kind]--;
}

static bool take_turn(void *context)
{
    struct restocker *restocker = context;
    struct turn turn = {.restocker = restocker};
    if (db_statistics(restocker->db).write_trouble != DB_OK ||
        db_read(restocker->db, find_need, &turn) != DB_OK || turn.need == NOTHING)
        return false;
    struct puzzle_spec spec =
        turn.need == A_DAILY ? daily_spec(turn.daily) : stock_spec(standard_kind(turn.kind));
    if (supply_draft(restocker->db, spec, &turn.draft) != DB_OK)
        return false;
    if (turn.need == SOME_STOCK)
        note_stock_turn(restocker, &turn);
    if (!turn.draft)
        return turn.need == SOME_STOCK;
    enum db_outcome outcome = db_write(restocker->db, store_draft, &turn);
    stored_puzzle_release(turn.draft);
    return outcome == DB_OK || outcome == DB_DECLINED;
}

struct restocker *restocker_start(struct db *db, int interval_ms)
{
    struct restocker *restocker = calloc(1, sizeof *restocker);
    if (!restocker)
        return NULL;
    restocker->db = db;
    restocker->ticker = ticker_start((struct ticker_options){
        "restocker", interval_ms, .background = true, .chore = take_turn, .context = restocker});
    if (restocker->ticker)
        return restocker;
    free(restocker);
    return NULL;
}

void restocker_stop(struct restocker *restocker)
{
    if (restocker)
        ticker_stop(restocker->ticker);
    free(restocker);
}

void restocker_note_draw(struct restocker *restocker, struct kind kind)
{
    int index = standard_kind_index(kind);
    if (!restocker || index < 0 || restocker->is_complete[index])
        return;
    restocker->draws[index]++;
    ticker_nudge(restocker->ticker);
}
