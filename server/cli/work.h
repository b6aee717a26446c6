/* The work budget of the commands that solve. */
#ifndef SERVER_CLI_WORK_H
#define SERVER_CLI_WORK_H

#include "server/cli/puzzle_files.h"

/* A row for a table of options. Its number is the work of a hashi_budget. */
#define MAX_WORK_OPTION                                                                          \
    {                                                                                            \
        .name = "max-work", .placeholder = "N", .fallback = "2000000000", .kind = OPTION_NUMBER, \
        .most = 1000000000000000,                                                                \
        .help = "Give up on a puzzle after about this many looks at a link; 0 never gives up."   \
    }

/* Reports why the engine stopped on a puzzle, and returns VISIT_FAILED. */
enum visit_result refuse_unfinished(const struct found_puzzle *found, hashi_status status);

#endif
