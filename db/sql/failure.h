/* Puts failures into words, and passes them to on_failure without flooding it. */
#ifndef DB_SQL_FAILURE_H
#define DB_SQL_FAILURE_H

#include <stdatomic.h>

#include "db/db.h"

struct failure_log {
    struct {
        _Atomic int64_t quiet_until, unreported;
    } kinds[DB_FAULT + 1];
};

/* Returns false, for the caller to return. */
bool failure_describe(struct db_error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void failure_report(struct db *db, enum db_outcome outcome, const char *message);

#endif
