/* Sorts PostgreSQL's errors into outcomes, and decides which are worth another attempt. Only an
 * error's first line is kept: its details may quote a player's data. */
#include <string.h>

#include "db/sql/postgres/postgres.h"

/* By SQLSTATE or its class; the first match counts, and anything else is a fault. */
static const struct {
    const char *state;
    enum db_outcome outcome;
    bool may_retry;
} kinds[] = {
    {"40001", DB_UNAVAILABLE, true},  /* a serialization failure */
    {"40P01", DB_UNAVAILABLE, true},  /* a deadlock */
    {"53100", DB_FULL, false},        /* the disk is full */
    {"53", DB_UNAVAILABLE, false},    /* other resources have run out */
    {"55P03", DB_UNAVAILABLE, false}, /* a lock was held too long */
    {"57", DB_UNAVAILABLE, false},    /* a timeout, or an operator's doing */
    {"58", DB_UNAVAILABLE, false},    /* an I/O error */
};

static const char READ_ONLY_STATE[] = "25006";

static int first_line(const char *text)
{
    return (int)strcspn(text, "\n");
}

void postgres_fail_to_connect(struct db_tx *tx)
{
    const char *reason = libpq.PQerrorMessage(postgres_handle(tx));
    transaction_fail(tx, DB_UNAVAILABLE, "cannot connect to PostgreSQL: %.*s", first_line(reason),
                     reason);
}

/* The server rolls back what a lost connection had not committed, so the work can be run again on
 * another. That is how a pooled connection that a restart has left stale goes unnoticed. */
static void lose_connection(struct db_tx *tx, const char *reason)
{
    bool is_in_doubt = ((const struct postgres_connection *)tx->connection)->may_have_committed;
    tx->is_broken = true;
    if (!db_has_failed(tx))
        tx->may_retry = !is_in_doubt;
    transaction_fail(tx, DB_UNAVAILABLE, "lost the connection to PostgreSQL%s: %.*s",
                     is_in_doubt ? " during a commit" : "", first_line(reason), reason);
}

static bool ends_session(const PGresult *result)
{
    const char *severity = libpq.PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    return !severity || strcmp(severity, "ERROR") != 0;
}

static void fail_by_state(struct db_tx *tx, const char *state, const char *reason,
                          const char *statement)
{
    if (tx->writes && strcmp(state, READ_ONLY_STATE) == 0) {
        tx->is_broken = true; /* the next connection may find a server that takes writes */
        transaction_fail(tx, DB_UNAVAILABLE, "PostgreSQL takes no writes: %s", reason);
    }
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0] && !db_has_failed(tx); i++) {
        if (strncmp(state, kinds[i].state, strlen(kinds[i].state)) == 0) {
            tx->may_retry = kinds[i].may_retry;
            transaction_fail(tx, kinds[i].outcome, "PostgreSQL says: %s", reason);
        }
    }
    transaction_fail(tx, DB_FAULT, "PostgreSQL says: %s, in: %s", reason, statement);
}

void postgres_fail(struct db_tx *tx, const PGresult *result, const char *statement)
{
    const char *state = libpq.PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *reason = libpq.PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (state && reason && !ends_session(result))
        fail_by_state(tx, state, reason, statement);
    else
        lose_connection(tx, reason ? reason : libpq.PQerrorMessage(postgres_handle(tx)));
}
