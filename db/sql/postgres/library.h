/* libpq, loaded when a URL first needs it. */
#ifndef DB_SQL_POSTGRES_LIBRARY_H
#define DB_SQL_POSTGRES_LIBRARY_H

#include <libpq-fe.h>

/* clang-format off */
#define LIBPQ_FUNCTIONS(X)                                                                        \
    X(PQclear) X(PQcmdStatus) X(PQcmdTuples) X(PQconnectdbParams) X(PQconninfoFree)               \
    X(PQconninfoParse) X(PQconsumeInput) X(PQenterPipelineMode) X(PQerrorMessage) X(PQexec)       \
    X(PQexitPipelineMode) X(PQfinish) X(PQflush) X(PQfreemem) X(PQftype) X(PQgetisnull)           \
    X(PQgetlength) X(PQgetResult) X(PQgetvalue) X(PQisBusy) X(PQnfields) X(PQnotifies)            \
    X(PQntuples) X(PQparameterStatus) X(PQpipelineSync) X(PQputCopyData) X(PQputCopyEnd)          \
    X(PQresultErrorField) X(PQresultStatus) X(PQsendPrepare) X(PQsendQueryParams)                 \
    X(PQsendQueryPrepared) X(PQsetnonblocking) X(PQsetNoticeProcessor) X(PQsocket) X(PQstatus)
/* clang-format on */

#define LIBPQ_MEMBER(name) __typeof__(name) *(name);

/* Ready once libpq_load has succeeded. */
extern struct libpq {
    LIBPQ_FUNCTIONS(LIBPQ_MEMBER)
} libpq;

/* From any thread. NULL on success, else the reason. */
const char *libpq_load(void);

#endif
