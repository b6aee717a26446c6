/* What db/sql/ needs of queries beyond sql.h. */
#ifndef DB_SQL_QUERY_H
#define DB_SQL_QUERY_H

#include "db/sql/sql.h"

/* Runs a text that is not a literal, and takes no arguments. */
struct sql_rows *query_text(struct db_tx *tx, const char *text);

/* The same, for a short text made as by printf, of our own names and numbers only. */
struct sql_rows *query_format(struct db_tx *tx, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The first column of the next row, else 0. */
int64_t query_number(struct sql_rows *rows);

/* Takes the next column, whatever its type. */
struct sql_value query_take(struct sql_rows *rows);

#endif
