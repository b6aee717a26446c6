#include "server/work/janitor.h"

#include "db/base/days.h"
#include "db/endings.h"
#include "db/races.h"
#include "db/tokens.h"

enum { LOBBY_LIFE_MS = MS_PER_DAY };

/* One thing to a write, so that no player's move waits long behind it. */
static bool clear_one(struct db_tx *tx, void *context)
{
    bool *may_be_more = context;
    *may_be_more = endings_abandon_idle(tx) || races_clear_lobby(tx, db_now(tx) - LOBBY_LIFE_MS);
    if (!*may_be_more)
        link_codes_clear_expired(tx);
    return true;
}

static bool sweep(void *db)
{
    bool may_be_more = false;
    return db_write(db, clear_one, &may_be_more) == DB_OK && may_be_more;
}

struct ticker *janitor_start(struct db *db, int interval_ms)
{
    return ticker_start((struct ticker_options){"janitor", interval_ms, .background = true,
                                                .chore = sweep, .context = db});
}
