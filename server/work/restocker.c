/* Each turn looks at what is missing and makes one puzzle, so other daemons may do the same work at
 * the same time. Nothing depends on this thread: whatever is missing when a request needs it, that
 * request makes for itself.
 *
 * The dailies come first. After them the demands take turns. A demand is a request whose recipe may
 * need more puzzles; it is dropped when the stock has enough, or when no more can be made. */
#include "server/work/restocker.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "server/game/dailies.h"
#include "server/work/ticker.h"

enum { MAX_DEMANDS = 64 };

struct demand {
    struct stock_request request;
    int draws; /* of a standard kind, that have not been made up for */
};

struct restocker {
    struct db *db;
    const struct rules *rules;
    struct ticker *ticker;
    atomic_bool is_stopping;
    atomic_bool is_full[STANDARD_KIND_COUNT]; /* its draws add nothing, so they are not noted */

    pthread_mutex_t lock;               /* guards the rest */
    struct demand demands[MAX_DEMANDS]; /* a queue; only the restocker's thread takes from it */
    int demand_count;
};

struct turn {
    struct restocker *restocker;
    enum { NOTHING, A_DAILY, SOME_STOCK } need;
    struct daily daily;
    struct demand demand; /* its count is 0 if there is none */
    struct puzzle_spec spec;
    struct drafts drafts;
};

/* ---- The queue of demands ---- */

static bool is_same_recipe(const hashi_recipe *one, const hashi_recipe *other)
{
    return one->width == other->width && one->height == other->height &&
           one->grade == other->grade && one->any_grade == other->any_grade &&
           one->ratings.lowest == other->ratings.lowest &&
           one->ratings.highest == other->ratings.highest && one->techniques == other->techniques;
}

/* When the queue is full, a new demand is dropped. Its next request brings it again. */
static void add_demand(struct restocker *restocker, struct demand demand)
{
    pthread_mutex_lock(&restocker->lock);
    struct demand *same = restocker->demands, *end = same + restocker->demand_count;
    while (same < end && !(same->request.player == demand.request.player &&
                           is_same_recipe(&same->request.recipe, &demand.request.recipe)))
        same++;
    if (same < end)
        same->draws += demand.draws;
    else if (restocker->demand_count < MAX_DEMANDS)
        restocker->demands[restocker->demand_count++] = demand;
    pthread_mutex_unlock(&restocker->lock);
}

static struct demand take_demand(struct restocker *restocker)
{
    struct demand first = {0};
    pthread_mutex_lock(&restocker->lock);
    if (restocker->demand_count > 0) {
        first = restocker->demands[0];
        memmove(restocker->demands, restocker->demands + 1,
                --restocker->demand_count * sizeof first);
    }
    pthread_mutex_unlock(&restocker->lock);
    return first;
}

void restocker_note_draw(struct restocker *restocker, const struct stock_request *request,
                         const struct stock_offer *offer)
{
    int index = standard_kind_index(&request->recipe);
    bool is_made_up_for = restocker && index >= 0 && !restocker->is_full[index];
    if (is_made_up_for)
        add_demand(restocker, (struct demand){{request->recipe, .count = 1}, .draws = 1});
    if (restocker && offer->grows_later)
        add_demand(restocker, (struct demand){*request});
    if (is_made_up_for || (restocker && offer->grows_later))
        ticker_nudge(restocker->ticker);
}

/* ---- A turn ---- */

static bool wants_more(struct db_tx *tx, struct restocker *restocker, const struct demand *demand)
{
    if (demand->draws == 0)
        return stock_offer_for(tx, restocker->rules, &demand->request).grows_later;
    int index = standard_kind_index(&demand->request.recipe);
    bool grows = stock_grows_by_draws(tx, restocker->rules, index);
    restocker->is_full[index] = !grows && !db_has_failed(tx);
    return grows;
}

static bool find_need(struct db_tx *tx, void *context)
{
    struct turn *turn = context;
    turn->need = NOTHING;
    if (daily_find_due(tx, &turn->daily)) {
        turn->need = A_DAILY;
        turn->spec = daily_spec(tx, turn->daily);
    } else if (turn->demand.request.count && wants_more(tx, turn->restocker, &turn->demand)) {
        turn->need = SOME_STOCK;
        turn->spec = stock_spec(&turn->demand.request.recipe);
    }
    return true;
}

static bool is_stopping(void *context)
{
    const struct restocker *restocker = context;
    return restocker->is_stopping;
}

static bool store_draft(struct db_tx *tx, void *context)
{
    struct turn *turn = context;
    struct stored_puzzle *draft = turn->drafts.puzzles[0];
    return turn->need == A_DAILY
               ? daily_store(tx, turn->daily, draft)
               : stock_store(tx, turn->restocker->rules, &turn->demand.request, draft);
}

/* DB_DECLINED if there was nothing to make, or if nothing could be made or stored. */
static enum db_outcome make_one(struct turn *turn)
{
    struct db *db = turn->restocker->db;
    hashi_budget budget = {.should_stop = is_stopping, .context = turn->restocker};
    enum db_outcome outcome = db_statistics(db).write_trouble;
    if (outcome == DB_OK)
        outcome = db_read(db, find_need, turn);
    if (outcome == DB_OK && turn->need != NOTHING)
        outcome = supply_draft(db, turn->spec, 1, &budget, &turn->drafts);
    if (outcome == DB_OK)
        outcome = turn->drafts.count ? db_write(db, store_draft, turn) : DB_DECLINED;
    return outcome;
}

/* A draft that is turned down had a shape that was just taken, and another may do better. But a
 * recipe of any grade may be making only puzzles of a grade that is at its cap. */
static bool is_worth_another_turn(const struct turn *turn, enum db_outcome outcome)
{
    return outcome != DB_DECLINED || turn->need == A_DAILY ||
           (turn->drafts.count > 0 && !turn->demand.request.recipe.any_grade);
}

static bool take_turn(void *context)
{
    struct restocker *restocker = context;
    struct turn turn = {restocker, .demand = take_demand(restocker)};
    bool had_demand = turn.demand.request.count > 0;
    enum db_outcome outcome = make_one(&turn);
    if (turn.need == SOME_STOCK && outcome == DB_OK && turn.demand.draws > 0)
        turn.demand.draws--;
    if (had_demand && is_worth_another_turn(&turn, outcome))
        add_demand(restocker, turn.demand);
    bool has_more = turn.need == A_DAILY ? turn.drafts.count > 0 : had_demand;
    drafts_release(&turn.drafts);
    return has_more && (outcome == DB_OK || outcome == DB_DECLINED);
}

struct restocker *restocker_start(struct db *db, const struct rules *rules, int interval_ms)
{
    struct restocker *restocker = calloc(1, sizeof *restocker);
    if (!restocker)
        return NULL;
    restocker->db = db;
    restocker->rules = rules;
    pthread_mutex_init(&restocker->lock, NULL);
    for (int i = 0; i < STANDARD_KIND_COUNT; i++)
        add_demand(restocker, (struct demand){{standard_recipe(i), .count = 1}});
    restocker->ticker = ticker_start((struct ticker_options){
        "restocker", interval_ms, .background = true, .chore = take_turn, .context = restocker});
    if (restocker->ticker)
        return restocker;
    restocker_stop(restocker);
    return NULL;
}

void restocker_stop(struct restocker *restocker)
{
    if (!restocker)
        return;
    restocker->is_stopping = true;
    ticker_stop(restocker->ticker);
    pthread_mutex_destroy(&restocker->lock);
    free(restocker);
}
