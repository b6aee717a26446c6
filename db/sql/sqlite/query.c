/* Statements on SQLite. A statement is stepped once when it starts, so that it takes effect then,
 * as on PostgreSQL, whether or not its rows are read. */
#include <stdlib.h>

#include "db/sql/sqlite/sqlite.h"

struct prepared {
    sqlite3_stmt *statement;
    bool is_at_first_row, is_running;
    int parameter_count;
    /* SQLite takes $2 for a name, and numbers its parameters as they first appear. */
    int argument_of[];
};

static struct prepared *prepare(struct sql_rows *rows)
{
    sqlite3_stmt *statement = NULL;
    unsigned flags = rows->is_passing ? 0 : SQLITE_PREPARE_PERSISTENT;
    if (sqlite3_prepare_v3(sqlite_handle(rows->tx), rows->text, -1, flags, &statement, NULL)) {
        sqlite_fail(rows->tx, rows->text);
        return NULL;
    }
    int count = sqlite3_bind_parameter_count(statement);
    struct prepared *prepared = malloc(sizeof *prepared + count * sizeof(int));
    if (!prepared) {
        sqlite3_finalize(statement);
        db_fail(rows->tx, "out of memory");
        return NULL;
    }
    *prepared = (struct prepared){.statement = statement, .parameter_count = count};
    for (int i = 0; i < count; i++) {
        const char *name = sqlite3_bind_parameter_name(statement, i + 1);
        prepared->argument_of[i] = name ? (int)strtol(name + 1, NULL, 10) - 1 : -1;
    }
    return prepared;
}

static int bind_value(sqlite3_stmt *statement, int parameter, const struct sql_value *value)
{
    if (value->is_null)
        return sqlite3_bind_null(statement, parameter);
    if (value->type == SQL_INTEGER)
        return sqlite3_bind_int64(statement, parameter, value->integer);
    if (value->type == SQL_TEXT)
        return sqlite3_bind_text64(statement, parameter, value->bytes, value->size, SQLITE_STATIC,
                                   SQLITE_UTF8);
    return sqlite3_bind_blob64(statement, parameter, value->bytes, value->size, SQLITE_STATIC);
}

static bool bind_values(struct sql_rows *rows, const struct sql_value *values, int count)
{
    const struct prepared *prepared = rows->prepared;
    for (int i = 0; i < prepared->parameter_count; i++) {
        int argument = prepared->argument_of[i];
        if (argument < 0 || argument >= count)
            transaction_fail(rows->tx, DB_FAULT, "an argument is missing, in: %s", rows->text);
        else if (bind_value(prepared->statement, i + 1, &values[argument]) != SQLITE_OK)
            sqlite_fail(rows->tx, rows->text);
    }
    return !db_has_failed(rows->tx);
}

static bool step(struct sql_rows *rows)
{
    struct prepared *prepared = rows->prepared;
    int code = sqlite3_step(prepared->statement);
    prepared->is_running = code == SQLITE_ROW;
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        sqlite_fail(rows->tx, rows->text);
    if (code != SQLITE_ROW)
        sqlite3_reset(prepared->statement);
    return prepared->is_running;
}

static void start(struct sql_rows *rows, const struct sql_value *values, int count)
{
    if (!rows->prepared)
        rows->prepared = prepare(rows);
    struct prepared *prepared = rows->prepared;
    if (!prepared || !bind_values(rows, values, count))
        return;
    prepared->is_at_first_row = step(rows);
    rows->column_count = sqlite3_column_count(prepared->statement);
}

static bool next(struct sql_rows *rows)
{
    struct prepared *prepared = rows->prepared;
    if (!prepared->is_at_first_row)
        return prepared->is_running && step(rows);
    prepared->is_at_first_row = false;
    return true;
}

static struct sql_value column(struct sql_rows *rows, int index)
{
    sqlite3_stmt *statement = ((const struct prepared *)rows->prepared)->statement;
    int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL)
        return sql_text(NULL);
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT)
        return sql_int(sqlite3_column_int64(statement, index));
    const void *bytes = type == SQLITE_TEXT ? sqlite3_column_text(statement, index)
                                            : sqlite3_column_blob(statement, index);
    if (!bytes && sqlite3_errcode(sqlite_handle(rows->tx)) == SQLITE_NOMEM)
        db_fail(rows->tx, "out of memory");
    struct sql_value value = sql_blob(bytes, bytes ? sqlite3_column_bytes(statement, index) : 0);
    value.type = type == SQLITE_TEXT ? SQL_TEXT : SQL_BLOB;
    return value;
}

static int64_t changes(struct sql_rows *rows)
{
    const struct prepared *prepared = rows->prepared;
    bool only_reads = sqlite3_stmt_readonly(prepared->statement);
    return only_reads ? 0 : sqlite3_changes64(sqlite_handle(rows->tx));
}

static void finish(struct sql_rows *rows)
{
    struct prepared *prepared = rows->prepared;
    if (prepared->is_running && sqlite3_reset(prepared->statement) != SQLITE_OK)
        sqlite_fail(rows->tx, rows->text);
    prepared->is_running = prepared->is_at_first_row = false;
}

static void forget(struct sql_rows *rows)
{
    struct prepared *prepared = rows->prepared;
    sqlite3_finalize(prepared->statement);
    free(prepared);
}

const struct query_driver sqlite_queries = {start, next, column, changes, finish, forget};
