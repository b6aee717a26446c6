/* Fills an empty table by COPY, in its binary format: a header; each row as a count of fields, and
 * each field as a size and its bytes; then a count of -1. */
#include <stdio.h>

#include "db/sql/postgres/postgres.h"
#include "db/sql/query.h"

enum { COUNT_SIZE = 2, LENGTH_SIZE = 4, NONE = -1, MAX_COMMAND = 128 };

/* The signature, then no flags and no extension; the literal's own zero is the last byte. */
static const char HEADER[] = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0";

static void put_bytes(struct db_tx *tx, const void *bytes, size_t size)
{
    if (!db_has_failed(tx) && libpq.PQputCopyData(postgres_handle(tx), bytes, (int)size) != 1)
        postgres_fail(tx, NULL, NULL);
}

static void put_integer(struct db_tx *tx, int size, int64_t integer)
{
    char bytes[POSTGRES_INTEGER_SIZE];
    postgres_put_integer(bytes, size, integer);
    put_bytes(tx, bytes, size);
}

static void put_field(struct db_tx *tx, struct sql_value value)
{
    if (value.is_null) {
        put_integer(tx, LENGTH_SIZE, NONE);
    } else if (value.type == SQL_INTEGER) {
        put_integer(tx, LENGTH_SIZE, POSTGRES_INTEGER_SIZE);
        put_integer(tx, POSTGRES_INTEGER_SIZE, value.integer);
    } else {
        put_integer(tx, LENGTH_SIZE, (int64_t)value.size);
        put_bytes(tx, value.bytes, value.size);
    }
}

static void put_rows(struct db_tx *tx, struct sql_rows *rows, load_progress *on_row, void *context)
{
    put_bytes(tx, HEADER, sizeof HEADER);
    while (!db_has_failed(tx) && sql_next(rows)) {
        put_integer(tx, COUNT_SIZE, rows->column_count);
        for (int i = 0; i < rows->column_count; i++)
            put_field(tx, query_take(rows));
        on_row(context);
    }
    put_integer(tx, COUNT_SIZE, NONE);
}

static void expect(struct db_tx *tx, PGresult *result, ExecStatusType status, const char *command)
{
    if (libpq.PQresultStatus(result) != status)
        postgres_fail(tx, result, command);
    libpq.PQclear(result);
}

/* COPY cannot run in a pipeline. It blocks, so that libpq does not buffer a whole table. */
static void copy_in(struct db_tx *tx, const char *table, struct sql_rows *rows,
                    load_progress *on_row, void *context)
{
    PGconn *handle = postgres_handle(tx);
    char command[MAX_COMMAND];
    snprintf(command, sizeof command, "COPY %s FROM STDIN (FORMAT binary)", table);
    if (!libpq.PQexitPipelineMode(handle) || libpq.PQsetnonblocking(handle, false) != 0)
        postgres_fail(tx, NULL, NULL);
    expect(tx, libpq.PQexec(handle, command), PGRES_COPY_IN, command);
    put_rows(tx, rows, on_row, context);
    if (!db_has_failed(tx) && libpq.PQputCopyEnd(handle, NULL) != 1)
        postgres_fail(tx, NULL, NULL);
    for (PGresult *result; !db_has_failed(tx) && (result = libpq.PQgetResult(handle));)
        expect(tx, result, PGRES_COMMAND_OK, command);
    if (db_has_failed(tx))
        tx->is_broken = true; /* closing it is the one sure way to roll back from here */
    else if (libpq.PQsetnonblocking(handle, true) != 0 || !libpq.PQenterPipelineMode(handle))
        postgres_fail(tx, NULL, NULL);
}

void postgres_load(struct db_tx *tx, const char *table, struct sql_rows *rows,
                   load_progress *on_row, void *context)
{
    postgres_execute(tx, POSTGRES_SET_BULK_METHODS("on", true));
    copy_in(tx, table, rows, on_row, context);
    if (postgres_has_identity(tx, table))
        query_format(tx, "SELECT setval(pg_get_serial_sequence('%s', 'id'), max(id)) FROM %s",
                     table, table);
    query_format(tx, "ANALYZE %s", table);
}
