#include "server/work/sweeper.h"

#include <stdlib.h>
#include <unistd.h>

#include "server/game/moderation.h"
#include "server/work/ticker.h"

/* A batch takes about a millisecond, so this leaves most of the writer's time to the players. */
enum { REST_US = 3000 };

struct sweeper {
    struct db *db;
    struct ticker *ticker;
    int64_t player; /* whose turn it is, or was last */
};

/* The players take turns, so that a long sweep does not hold up a shorter one. */
static bool choose_player(struct db_tx *tx, void *context)
{
    struct sweeper *sweeper = context;
    int64_t next = players_next_with_sweep(tx, sweeper->player);
    sweeper->player = next ? next : players_next_with_sweep(tx, 0);
    return true;
}

static bool do_batch(struct db_tx *tx, void *context)
{
    moderation_sweep(tx, ((const struct sweeper *)context)->player);
    return true;
}

static bool sweep(void *context)
{
    struct sweeper *sweeper = context;
    if (db_read(sweeper->db, choose_player, sweeper) != DB_OK || !sweeper->player ||
        db_write(sweeper->db, do_batch, sweeper) != DB_OK)
        return false;
    usleep(REST_US);
    return true;
}

struct sweeper *sweeper_start(struct db *db, int interval_ms)
{
    struct sweeper *sweeper = calloc(1, sizeof *sweeper);
    if (!sweeper)
        return NULL;
    sweeper->db = db;
    sweeper->ticker = ticker_start(
        (struct ticker_options){"sweeper", interval_ms, .chore = sweep, .context = sweeper});
    if (sweeper->ticker)
        return sweeper;
    free(sweeper);
    return NULL;
}

void sweeper_nudge(struct sweeper *sweeper)
{
    if (sweeper)
        ticker_nudge(sweeper->ticker);
}

void sweeper_stop(struct sweeper *sweeper)
{
    if (sweeper)
        ticker_stop(sweeper->ticker);
    free(sweeper);
}
