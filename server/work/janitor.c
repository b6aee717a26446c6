#include "server/work/janitor.h"

#include "server/game/cleanup.h"

static bool clear_one(struct db_tx *tx, void *context)
{
    bool *may_be_more = context;
    *may_be_more = cleanup_step(tx);
    return true;
}

static bool clear_next(void *db)
{
    bool may_be_more = false;
    return db_write(db, clear_one, &may_be_more) == DB_OK && may_be_more;
}

struct ticker *janitor_start(struct db *db, int interval_ms)
{
    return ticker_start((struct ticker_options){"janitor", interval_ms, .background = true,
                                                .chore = clear_next, .context = db});
}
