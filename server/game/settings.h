/* The settings that belong to the database: made at its first use, and from then on insisted on.
 *
 * A NULL time zone and DAILY_AS_STORED mean "whatever the database has". Each function gives the
 * settings in force, and makes their zone the process's.
 */
#ifndef SERVER_GAME_SETTINGS_H
#define SERVER_GAME_SETTINGS_H

#include "db/settings.h"
#include "server/config.h"

/* By enum daily_mode; ends in NULL. */
extern const char *const daily_mode_names[];

/* Stores nothing; a database that was never served gives the defaults. */
bool settings_in_force(struct db *db, struct settings *settings, struct db_error *error);

/* Refuses what differs from the stored settings, and says how to change them. */
bool settings_agree(struct db *db, const char *timezone, enum daily_mode daily,
                    struct settings *settings, struct db_error *error);

bool settings_change(struct db *db, const char *timezone, enum daily_mode daily,
                     struct settings *settings, struct db_error *error);

#endif
