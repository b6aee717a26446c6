/* Opening the file, sharing it with other processes, and keeping its write-ahead log short.
 *
 * Every connection starts out read-only. Once the file is known to be ours, sqlite_adopt lets the
 * writer's connection write. No other connection writes or checkpoints.
 *
 * Closing any descriptor of a file drops all the locks that the process holds on it. So nothing
 * here opens a database that exists, other than through SQLite. */
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/base/threads.h"
#include "db/sql/sqlite/sqlite.h"

enum {
    LOCK_WAIT_MS = 5000,
    LOCK_POLL_US = 500,
    CHECKPOINT_PAGES = 1000,
    CHECKPOINT_WAIT_MS = 20,
};

#define EVERY_CONNECTION                                   \
    "PRAGMA query_only = ON; PRAGMA trusted_schema = OFF;" \
    "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -2048"

#define THE_WRITER                                         \
    "PRAGMA query_only = OFF; PRAGMA cache_size = -16384;" \
    "PRAGMA journal_size_limit = 8388608"

char *sqlite_plain_path(const char *path)
{
    return sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path);
}

/* Counting memory takes a lock that all connections share. */
static void configure_library(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

/* SQLite's own handler backs off, and so would seldom find the gaps that a busy daemon leaves. */
static int wait_for_lock(void *context, int earlier_calls)
{
    struct sqlite_connection *connection = context;
    if (earlier_calls == 0)
        connection->busy_since = steady_ms();
    if (!connection->may_wait || steady_ms() - connection->busy_since >= LOCK_WAIT_MS)
        return false;
    usleep(LOCK_POLL_US);
    return true;
}

/* SQLite would make it readable by all. Its log takes the same permissions. */
static void create_privately(struct db_tx *tx, const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        close(file);
    else if (errno == ENOENT || errno == ENOTDIR)
        transaction_fail(tx, DB_UNAVAILABLE, "cannot create %s: its folder does not exist", path);
    else if (errno != EEXIST)
        transaction_fail(tx, DB_UNAVAILABLE, "cannot create %s: %s", path, strerror(errno));
}

static void require_file(struct db_tx *tx, const char *path, bool for_writing)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    struct stat status;
    if (stat(path, &status) != 0)
        transaction_fail(tx, DB_UNAVAILABLE, "cannot open %s: %s", path,
                         errno == ENOENT ? "there is no such file" : strerror(errno));
    else if (!S_ISREG(status.st_mode))
        transaction_fail(tx, DB_UNAVAILABLE, "%s is %s", path,
                         S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a plain file");
    else if (status.st_size == 1) /* which SQLite would take for an empty database */
        transaction_fail(tx, DB_FAULT, "%s is not a database", path);
    else if (access(path, for_writing ? R_OK | W_OK : R_OK) != 0)
        transaction_fail(tx, DB_UNAVAILABLE, "cannot %s %s: %s", for_writing ? "write to" : "read",
                         path, strerror(errno));
    else if (for_writing && access(dirname(folder), W_OK) != 0)
        transaction_fail(tx, DB_UNAVAILABLE,
                         "cannot write in the folder of %s, where its log is kept: %s", path,
                         strerror(errno));
}

/* The last connection to close copies the log into the file, and removes it. A file that may not be
 * ours must stay untouched, so we allow that only for the empty log that opening has made. */
static void leave_log_as_found(sqlite3 *handle)
{
    struct stat log;
    bool has_log = stat(sqlite3_filename_wal(sqlite3_db_filename(handle, "main")), &log) == 0;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log && log.st_size > 0, NULL);
}

static void open_file(struct db_tx *tx, const char *path)
{
    struct sqlite_connection *connection = tx->connection = calloc(1, sizeof *connection);
    char *name = sqlite_plain_path(path);
    if (!connection || !name)
        db_fail(tx, "out of memory");
    else if (sqlite3_open_v2(name, &connection->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                             NULL) != SQLITE_OK)
        sqlite_fail(tx, path);
    sqlite3_free(name);
}

void sqlite_connect(struct db_tx *tx)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure_library);
    const struct db_options *options = &tx->db->options;
    if (options->access == DB_CREATE && !tx->db->is_settled)
        create_privately(tx, options->location);
    require_file(tx, options->location, options->access != DB_READ_ONLY);
    if (!db_has_failed(tx))
        open_file(tx, options->location);
    if (db_has_failed(tx))
        return;
    struct sqlite_connection *connection = tx->connection;
    connection->may_wait = true;
    sqlite3_busy_handler(connection->handle, wait_for_lock, connection);
    leave_log_as_found(connection->handle);
    /* Otherwise a statement whose plan might depend on an argument is prepared on every run. */
    sqlite3_db_config(connection->handle, SQLITE_DBCONFIG_ENABLE_QPSG, true, NULL);
    sqlite_execute(tx, EVERY_CONNECTION);
}

void sqlite_disconnect(struct db_tx *tx)
{
    /* A statement that is still prepared would keep the file open. */
    assert(!sqlite_handle(tx) || !sqlite3_next_stmt(sqlite_handle(tx), NULL));
    sqlite3_close(sqlite_handle(tx));
    free(tx->connection);
}

/* This hook turns automatic checkpoints off. They run inside a commit, and would delay replies. */
static int note_commit(void *context, sqlite3 *handle, const char *name, int log_pages)
{
    (void)handle, (void)name;
    struct db_tx *tx = context;
    struct sqlite_connection *connection = tx->connection;
    tx->wrote = true;
    connection->log_pages = log_pages;
    if (log_pages < connection->stuck_log_pages)
        connection->stuck_log_pages = 0;
    return SQLITE_OK;
}

/* When two processes switch at once, one is told SQLITE_BUSY without the chance to wait. */
static void switch_to_log(struct db_tx *tx)
{
    static const char pragma[] = "PRAGMA journal_mode = WAL";
    int64_t deadline = steady_ms() + LOCK_WAIT_MS;
    while (sqlite3_exec(sqlite_handle(tx), pragma, NULL, NULL, NULL) == SQLITE_BUSY &&
           steady_ms() < deadline)
        usleep(LOCK_POLL_US);
    struct sql_rows *rows = sql_select(tx, "PRAGMA journal_mode = WAL");
    if (sql_next(rows) && strcmp(sql_take_text(rows), "wal") != 0)
        transaction_fail(tx, DB_UNAVAILABLE, "the file system of %s cannot hold a write-ahead log",
                         tx->db->options.location);
    statements_finish(&tx->statements);
}

void sqlite_adopt(struct db_tx *tx, bool will_migrate)
{
    assert(tx->writes && !tx->is_open);
    sqlite3_db_config(sqlite_handle(tx), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false, NULL);
    sqlite3_wal_hook(sqlite_handle(tx), note_commit, tx);
    sqlite_execute(tx, THE_WRITER);
    /* The temporary store holds the journals of savepoints and statements, and sorts new indexes.
     * For a daemon's writes that is little, but for a migration it can be a whole table. */
    sqlite_execute(tx, will_migrate ? "PRAGMA temp_store = FILE" : "PRAGMA temp_store = MEMORY");
    switch_to_log(tx);
}

/* The log starts afresh only at a moment when no reader needs it, and under constant reads and
 * writes that never comes. So the writer pauses until the readers of older snapshots are done.
 * It polls, and does not let SQLite wait: SQLite would wait for one reader's slot, even after that
 * slot has passed to a newer reader who is not in the way. A long reader, such as a backup, is not
 * waited for. The log grows meanwhile, and is cut back afterwards.
 *
 * On a full disk a checkpoint may also free the log's room for further writes. */
void sqlite_checkpoint(struct db_tx *tx)
{
    assert(tx->writes && !tx->is_open);
    struct sqlite_connection *connection = tx->connection;
    if (connection->log_pages < connection->stuck_log_pages + CHECKPOINT_PAGES &&
        tx->failure != DB_FULL)
        return;
    connection->may_wait = false;
    int code;
    for (int waited_us = 0;; waited_us += LOCK_POLL_US) {
        code = sqlite3_wal_checkpoint_v2(connection->handle, NULL, SQLITE_CHECKPOINT_RESTART, NULL,
                                         NULL);
        if (code != SQLITE_BUSY || waited_us >= CHECKPOINT_WAIT_MS * 1000)
            break;
        usleep(LOCK_POLL_US);
    }
    connection->may_wait = true;
    if (code == SQLITE_OK)
        connection->log_pages = 0;
    else if (code != SQLITE_BUSY && !db_has_failed(tx)) {
        sqlite_fail(tx, "a checkpoint");
        transaction_report(tx);
    }
    connection->stuck_log_pages = connection->log_pages;
}
