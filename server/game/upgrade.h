/* The part of upgrading a database that needs the service's rules.
 *
 * db/ knows no rule and cannot include these headers. So whoever opens a database hands it this
 * list, and the migration runs it once the schema is up to date.
 */
#ifndef SERVER_GAME_UPGRADE_H
#define SERVER_GAME_UPGRADE_H

#include "db/db.h"

/* For db_options. */
extern const struct db_backfill upgrade_backfills[];

#endif
