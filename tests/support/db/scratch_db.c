#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for nftw */
#include "tests/support/db/scratch_db.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef WITH_POSTGRES
#include <libpq-fe.h>
#endif

#include "tests/support/test.h"

enum { MAX_PLACES = 256, MAX_TEXT = 512, OPEN_FOLDERS = 8, LOCK_WAIT_MS = 10000 };

static char root[MAX_TEXT / 2];
static pid_t suite_process;

static struct place {
    char location[MAX_TEXT];
    bool is_in_cluster;
    pid_t maker;
} places[MAX_PLACES];
static int place_count;

const char *scratch_db_cluster(void)
{
    const char *url = getenv("GADOJI_TEST_POSTGRES");
    return url && *url ? url : NULL;
}

bool scratch_db_is_postgres(void)
{
    return scratch_db_cluster() != NULL;
}

/* Neither of these asserts, since they also run after the test has ended. */
static bool execute_on_postgres(const char *url, const char *statements, long long *number)
{
#ifdef WITH_POSTGRES
    PGconn *connection = PQconnectdb(url);
    PGresult *result = PQexec(connection, statements);
    bool has_rows = PQresultStatus(result) == PGRES_TUPLES_OK;
    bool done = has_rows || PQresultStatus(result) == PGRES_COMMAND_OK;
    *number = has_rows && PQntuples(result) ? strtoll(PQgetvalue(result, 0, 0), NULL, 10) : 0;
    if (!done)
        fputs(PQerrorMessage(connection), stderr);
    PQclear(result);
    PQfinish(connection);
    return done;
#else
    (void)url, (void)statements, (void)number;
    fputs("This build has no PostgreSQL.\n", stderr);
    return false;
#endif
}

static bool execute_on_sqlite(const char *path, const char *statements, long long *number)
{
    sqlite3 *handle;
    bool done = sqlite3_open(path, &handle) == SQLITE_OK;
    sqlite3_busy_timeout(handle, LOCK_WAIT_MS);
    while (done && *statements) {
        sqlite3_stmt *statement;
        done = sqlite3_prepare_v2(handle, statements, -1, &statement, &statements) == SQLITE_OK;
        if (statement)
            *number =
                sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
        done = sqlite3_finalize(statement) == SQLITE_OK && done;
    }
    if (!done)
        fprintf(stderr, "%s\n", sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return done;
}

long long scratch_db_execute(const char *location, const char *statements)
{
    long long number = 0;
    bool done = strstr(location, "://") ? execute_on_postgres(location, statements, &number)
                                        : execute_on_sqlite(location, statements, &number);
    ck_assert_msg(done, "failed: %s", statements);
    return number;
}

static struct place *add_place(void)
{
    ck_assert_int_lt(place_count, MAX_PLACES);
    places[place_count].maker = getpid();
    return &places[place_count++];
}

const char *scratch_file(const char *name)
{
    char *path = add_place()->location;
    int length = snprintf(path, MAX_TEXT, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(path));
    snprintf(path + length, MAX_TEXT - length, "/%s", name);
    return path;
}

static void drop_databases(void)
{
    for (struct place *place = places; place < places + place_count; place++) {
        if (place->is_in_cluster && place->maker == getpid()) {
            char statement[MAX_TEXT];
            long long ignored;
            snprintf(statement, sizeof statement, "DROP DATABASE %s WITH (FORCE)",
                     strrchr(place->location, '=') + 1);
            place->is_in_cluster = !execute_on_postgres(scratch_db_cluster(), statement, &ignored);
        }
    }
}

const char *scratch_db(void)
{
    if (!scratch_db_cluster())
        return scratch_file("gadoji.db");
    struct place *place = add_place();
    char statement[MAX_TEXT];
    snprintf(statement, sizeof statement, "CREATE DATABASE scratch_%d_%d", getpid(), place_count);
    scratch_db_execute(scratch_db_cluster(), statement);
    snprintf(place->location, MAX_TEXT, "%s%cdbname=%s", scratch_db_cluster(),
             strchr(scratch_db_cluster(), '?') ? '&' : '?', strrchr(statement, ' ') + 1);
    place->is_in_cluster = true;
    atexit(drop_databases); /* after a connection, so that it runs before OpenSSL's own handler */
    return place->location;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

/* A test that fails ends abruptly, so the files are left to the suite's own process. */
static void remove_root(void)
{
    if (getpid() == suite_process)
        nftw(root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

__attribute__((constructor)) static void make_root(void)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(root, sizeof root, "%s/gadoji-test-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(root)) {
        perror(root);
        exit(EXIT_FAILURE);
    }
    suite_process = getpid();
    atexit(remove_root);
}
