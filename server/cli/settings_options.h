/* The options whose values belong to the database, as rows for serve and configure. */
#ifndef SERVER_CLI_SETTINGS_OPTIONS_H
#define SERVER_CLI_SETTINGS_OPTIONS_H

#include "server/cli/command.h"
#include "server/game/settings.h"

#define TIMEZONE_OPTION(its_source)                                                              \
    {                                                                                            \
        .name = "timezone", .placeholder = "ZONE", .source = (its_source),                       \
        .help = "The zone whose midnight begins a daily, such as Africa/Lagos. Left out, it is " \
                "the database's own, or UTC for a new one."                                      \
    }

#define DAILY_OPTION(its_source)                                                                \
    {                                                                                           \
        .name = "daily", .kind = OPTION_CHOICE, .choices = daily_mode_names,                    \
        .source = (its_source),                                                                 \
        .help =                                                                                 \
            "Whether today's clues are public, or shown only once a player's clock runs. Left " \
            "out, it is the database's own, or open for a new one."                             \
    }

/* EXIT_DONE, unless the option names a zone that the system lacks. */
enum exit_status check_timezone(const struct invocation *invocation, int option);
enum daily_mode daily_mode_of(const struct setting *setting);

#endif
