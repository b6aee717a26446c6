/* --db, as a row for the table of each command that takes it. */
#ifndef SERVER_CLI_DB_OPTION_H
#define SERVER_CLI_DB_OPTION_H

#include "server/cli/command.h"

#define DB_OPTION(its_help)                                         \
    {                                                               \
        .name = "db", .placeholder = "DB", .fallback = "gadoji.db", \
        .source = FROM_ARGUMENTS_OR_ENVIRONMENT, .help = (its_help) \
    }

#endif
