/* The statements of one connection, kept by the address of their text. */
#ifndef DB_SQL_STATEMENTS_H
#define DB_SQL_STATEMENTS_H

#include "db/sql/sql.h"

/* A statement, and the rows of its latest run. */
struct sql_rows {
    struct db_tx *tx;
    const char *text;
    void *prepared; /* the driver's, or NULL */
    int column_count, next_column;
    bool has_row, is_exhausted;
    bool is_open;    /* it has run in this work */
    bool is_passing; /* its text was made at run time, so it is not kept beyond this work */
    struct sql_rows *next_in_bucket, *next_open;
};

enum { STATEMENT_BUCKETS = 256 };

struct statements {
    struct sql_rows *buckets[STATEMENT_BUCKETS];
    struct sql_rows *open;
    struct sql_rows none; /* what a failed transaction finds */
};

/* The statement of a literal, without rows and ready to start; NULL if memory has run out. */
struct sql_rows *statements_open(struct db_tx *tx, const char *text);

/* The same for a text made at run time, which is copied. */
struct sql_rows *statements_open_passing(struct db_tx *tx, const char *text);

/* Drops the rows of every open statement: one left open would pin SQLite's log for ever. */
void statements_finish(struct statements *statements);
void statements_clear(struct statements *statements);

#endif
