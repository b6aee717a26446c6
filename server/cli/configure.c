#include "server/cli/commands.h"
#include "server/cli/common_options.h"
#include "server/cli/terminal.h"

enum { DB, TIMEZONE, DAILY, OPTION_COUNT };

/* The settings come only from arguments, so that a variable which is meant for serve cannot change
 * the database. */
static const struct command_option OPTIONS[OPTION_COUNT] = {
    [DB] = DB_OPTION("A SQLite file, or a postgresql:// URL."),
    [TIMEZONE] = TIMEZONE_OPTION(FROM_ARGUMENTS),
    [DAILY] = DAILY_OPTION(FROM_ARGUMENTS),
};

static enum exit_status run(const struct invocation *invocation)
{
    const struct option_value *given = invocation->values;
    if (check_timezone(invocation, TIMEZONE) != EXIT_DONE)
        return EXIT_USAGE;
    struct db *db = open_database(&given[DB], DB_EXISTING);
    if (!db)
        return EXIT_FAILED;
    struct wanted_settings wanted = wanted_settings_of(&given[TIMEZONE], &given[DAILY]);
    struct settings settings;
    struct db_error error;
    bool is_done = given[TIMEZONE].given || given[DAILY].given
                       ? settings_change(db, &wanted, &settings, &error)
                       : settings_in_force(db, &settings, &error);
    db_close(db);
    if (!is_done) {
        complain("%s", error.message);
        return EXIT_FAILED;
    }
    print_line("timezone %s", settings.timezone);
    print_line("daily %s", daily_mode_names[settings.sealed_dailies]);
    return EXIT_DONE;
}

const struct command CONFIGURE_COMMAND = {
    .name = "configure",
    .summary = "Show or change a database's time zone and daily mode",
    .description =
        "Every daemon of a database must agree on these two, so they are stored in it, "
        "and read when a daemon starts: stop them all first. Every daily keeps its date, "
        "and no result changes.",
    .examples = "gadoji configure --db gadoji.db --timezone Asia/Tokyo --daily sealed",
    .options = OPTIONS,
    .option_count = OPTION_COUNT,
    .run = run,
};
