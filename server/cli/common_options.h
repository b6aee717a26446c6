/* --db: a row for the table of each command that takes it, and opening what it names. */
#ifndef SERVER_CLI_DB_OPTION_H
#define SERVER_CLI_DB_OPTION_H

#include "db/db.h"
#include "server/cli/command.h"

#define DB_OPTION(its_help)                                         \
    {                                                               \
        .name = "db", .placeholder = "DB", .fallback = "gadoji.db", \
        .source = FROM_ARGUMENTS_OR_ENVIRONMENT, .help = (its_help) \
    }

/* NULL once it has said why not. Later failures of the database are said as they happen. */
struct db *open_database(const struct setting *option, enum db_access access);

#endif
