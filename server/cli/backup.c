#include "db/maintenance.h"
#include "server/cli/commands.h"
#include "server/cli/common_options.h"
#include "server/cli/terminal.h"

enum { DB, OPTION_COUNT };

static const struct command_option OPTIONS[OPTION_COUNT] = {
    [DB] = DB_OPTION("The SQLite file to back up."),
};

static enum exit_status run(const struct invocation *invocation)
{
    const char *location = invocation->values[DB].text, *path = invocation->operands[0];
    struct db_error error;
    if (!db_backup(location, path, &error)) {
        complain("%s", error.message);
        return EXIT_FAILED;
    }
    print_line("Backed up %s to %s.", location, path);
    return EXIT_DONE;
}

const struct command BACKUP_COMMAND = {
    .name = "backup",
    .summary = "Write a copy of the database to a file, also while it is served",
    .description = "Writes one snapshot of a SQLite database to FILE, which must not exist yet. "
                   "The copy is a database like any other: to restore it, serve it. A PostgreSQL "
                   "database is backed up with pg_dump.",
    .examples = "gadoji backup --db gadoji.db monday.db\n"
                "gadoji check --db monday.db",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTIONS,
    .option_count = OPTION_COUNT,
    .run = run,
};
