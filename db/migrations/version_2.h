/* The subjects of migration 2, in the order in which they run. db/schema.h says what a step is. */
#ifndef DB_MIGRATIONS_VERSION_2_H
#define DB_MIGRATIONS_VERSION_2_H

#include <stddef.h>

#include "db/schema.h"

extern const struct migration_step version_2_clock[];
extern const struct migration_step version_2_contests[];
extern const struct migration_step version_2_games[];
extern const struct migration_step version_2_progress[];
extern const struct migration_step version_2_desk[];

#endif
