/* Copying a live file loses rows, and SQLite's stepped backup starts over at every write, but
 * VACUUM INTO reads one snapshot. It fills a draft, which takes the final name once synced. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/sql/connections.h"
#include "db/sql/migration.h"
#include "db/sql/sqlite/sqlite.h"

static bool refuse_path(const char *path, struct db_error *error)
{
    const char *reason = errno == ENOENT   ? "its folder does not exist"
                         : errno == EEXIST ? "it exists already"
                                           : strerror(errno);
    return failure_describe(error, "cannot write %s: %s", path, reason);
}

/* A log left by an earlier database of that name would be replayed into the backup. */
static bool is_unused(const char *path, struct db_error *error)
{
    static const char *const suffixes[] = {"", "-wal", "-journal"};
    for (size_t i = 0; i < sizeof suffixes / sizeof suffixes[0]; i++) {
        char name[PATH_MAX];
        struct stat status;
        snprintf(name, sizeof name, "%s%s", path, suffixes[i]);
        if (lstat(name, &status) == 0)
            return failure_describe(error, "%s exists already; a backup overwrites nothing", name);
    }
    return true;
}

static bool recognize(struct db_tx *tx, void *unused)
{
    (void)unused;
    return migration_version(tx) > 0;
}

static bool write_snapshot(struct db *db, const char *draft, struct db_error *error)
{
    struct db_tx *tx = connections_borrow(db->for_reading);
    char *name = sqlite_plain_path(draft);
    if (transaction_run(tx, recognize, NULL) == DB_OK) {
        if (!name)
            db_fail(tx, "out of memory");
        sqlite_execute(tx, "PRAGMA query_only = OFF");
        /* A path need not be UTF-8, so it goes as bytes. */
        sql_run(tx, "VACUUM INTO CAST($1 AS TEXT)", sql_blob(name, name ? strlen(name) : 0));
    }
    sqlite3_free(name);
    bool written = !db_has_failed(tx);
    *error = tx->error;
    connections_return(db->for_reading, tx);
    return written;
}

static bool sync_folder_of(const char *path)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s", path);
    int folder = open(dirname(name), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    bool synced = fsync(folder) == 0 || errno == EINVAL; /* some file systems cannot */
    close(folder);
    return synced;
}

/* Unlike rename, link overwrites nothing; but not every file system has it. */
static bool publish(const char *draft, const char *path)
{
    if (link(draft, path) == 0)
        return unlink(draft) == 0;
    return errno != EEXIST && rename(draft, path) == 0;
}

static void discard(const char *draft)
{
    char journal[PATH_MAX + sizeof "-journal"];
    snprintf(journal, sizeof journal, "%s-journal", draft);
    unlink(journal);
    unlink(draft);
}

static bool back_up(struct db *db, const char *path, struct db_error *error)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.partial-XXXXXX", path);
    int file = mkstemp(draft);
    if (file < 0)
        return refuse_path(path, error);
    bool done = write_snapshot(db, draft, error);
    if (done && !(fsync(file) == 0 && publish(draft, path) && sync_folder_of(path)))
        done = refuse_path(path, error);
    close(file);
    if (!done)
        discard(draft);
    return done;
}

bool db_backup(const char *location, const char *path, struct db_error *error)
{
    if (location_kind(location) == LOCATION_POSTGRES)
        return failure_describe(error, "a PostgreSQL database is backed up by its own tool: "
                                       "pg_dump --format=custom --file=FILE URL");
    if (location_kind(path) != LOCATION_FILE)
        return failure_describe(error, "a backup is written to a file; `gadoji copy` writes to "
                                       "PostgreSQL");
    if (!is_unused(path, error))
        return false;
    struct db_options options = {.location = location, .access = DB_READ_ONLY};
    struct db *db = database_new(&options, database_schema(), error);
    bool done = db && back_up(db, path, error);
    db_close(db);
    return done;
}

static bool is_older(struct db_tx *tx, void *unused)
{
    (void)unused;
    return migration_version(tx) < tx->db->schema.version;
}

bool db_read_older_file(const char *location, db_work *work, void *context)
{
    if (location_kind(location) != LOCATION_FILE)
        return false;
    struct db_options options = {.location = location, .access = DB_READ_ONLY};
    struct db_error error;
    struct db *db = database_new(&options, database_schema(), &error);
    bool is_older_file = db && db_read(db, is_older, NULL) == DB_OK;
    if (is_older_file)
        db_read(db, work, context);
    db_close(db);
    return is_older_file;
}
