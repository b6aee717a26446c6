#include "server/work/reserver.h"

#include <stdlib.h>

#include "server/game/reserve.h"
#include "server/work/ticker.h"

struct reserver {
    struct db *db;
    struct ticker *ticker;
    atomic_bool is_stopping;
};

struct turn {
    enum reserve_need need;
    struct puzzle_spec spec;
    struct drafts drafts;
};

static bool find_need(struct db_tx *tx, void *context)
{
    struct turn *turn = context;
    turn->need = reserve_find_need(tx, &turn->spec.recipe);
    return true;
}

static bool store_draft(struct db_tx *tx, void *context)
{
    const struct turn *turn = context;
    reserve_add(tx, turn->drafts.puzzles[0]);
    return true;
}

static bool is_stopping(void *context)
{
    const struct reserver *reserver = context;
    return reserver->is_stopping;
}

static bool take_turn(void *context)
{
    struct reserver *reserver = context;
    struct db *db = reserver->db;
    hashi_budget budget = {.should_stop = is_stopping, .context = reserver};
    struct turn turn = {0};
    bool is_added = db_statistics(db).write_trouble == DB_OK &&
                    db_read(db, find_need, &turn) == DB_OK && turn.need != RESERVE_FULL &&
                    supply_draft(db, turn.spec, 1, &budget, &turn.drafts) == DB_OK &&
                    turn.drafts.count > 0 && db_write(db, store_draft, &turn) == DB_OK;
    drafts_release(&turn.drafts);
    return is_added && turn.need == RESERVE_LACKS_SQUARE;
}

struct reserver *reserver_start(struct db *db, int interval_ms)
{
    struct reserver *reserver = calloc(1, sizeof *reserver);
    if (!reserver)
        return NULL;
    reserver->db = db;
    reserver->ticker = ticker_start((struct ticker_options){
        "reserver", interval_ms, .background = true, .chore = take_turn, .context = reserver});
    if (reserver->ticker)
        return reserver;
    free(reserver);
    return NULL;
}

void reserver_stop(struct reserver *reserver)
{
    if (!reserver)
        return;
    reserver->is_stopping = true;
    ticker_stop(reserver->ticker);
    free(reserver);
}

void reserver_note_taking(struct reserver *reserver)
{
    if (reserver)
        ticker_nudge(reserver->ticker);
}
