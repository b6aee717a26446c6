/* A connection, and the transaction that runs on it. */
#ifndef DB_SQL_TRANSACTION_H
#define DB_SQL_TRANSACTION_H

#include "db/sql/statements.h"

struct db_tx {
    /* These last from one transaction to the next. */
    struct db *db;
    struct db_tx *next_idle;
    bool writes;
    void *connection; /* the driver's, or NULL */
    bool is_broken;   /* so it is closed when the transaction ends */
    bool is_lent;     /* to one thread, by connections_borrow */
    bool is_open;     /* between transaction_begin and transaction_end */
    struct statements statements;

    enum db_outcome failure; /* the first, else DB_OK */
    struct db_error error;
    bool may_retry; /* the failure is temporary, and nothing was committed */
    bool wrote;     /* the commit reached the disk */
    int64_t now;
    struct {
        int64_t *topics;
        int count, capacity;
    } announced;
};

/* Runs work in a transaction of its own, and again after a temporary failure. */
enum db_outcome transaction_run(struct db_tx *tx, db_work *work, void *context);

/* For several works in one transaction. A work that declines, or meets a fault, is undone alone.
 * Any other failure fails the whole transaction, and then no work of it counts, whatever
 * transaction_run_part has returned for it. */
void transaction_begin(struct db_tx *tx);
enum db_outcome transaction_run_part(struct db_tx *tx, db_work *work, void *context);
enum db_outcome transaction_end(struct db_tx *tx, bool keep);

/* Whether this thread is inside work that writes. */
bool transaction_is_writing_here(void);

void transaction_fail(struct db_tx *tx, enum db_outcome outcome, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void transaction_report(const struct db_tx *tx); /* its failure, if any, to on_failure */
void transaction_disconnect(struct db_tx *tx);

#endif
