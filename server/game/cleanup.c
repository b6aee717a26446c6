#include "server/game/cleanup.h"

#include "db/endings.h"
#include "db/tokens.h"
#include "server/game/races.h"

bool cleanup_step(struct db_tx *tx)
{
    if (endings_abandon_idle(tx) || race_clear_old_lobby(tx))
        return true;
    link_codes_clear_expired(tx);
    return false;
}
