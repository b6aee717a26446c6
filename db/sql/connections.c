/* The idle ones form a stack, so a light load keeps using one warm connection, and the rest are
 * never opened. */
#include "db/sql/connections.h"

#include <assert.h>
#include <stdlib.h>

#include "db/base/threads.h"
#include "db/sql/transaction.h"

enum { MAX_WAIT_MS = 5000 };

struct connections {
    pthread_mutex_t mutex;
    pthread_cond_t returned;
    struct db_tx *idle;
    int count;
    struct db_tx all[];
};

struct connections *connections_new(struct db *db, int count, bool for_writing)
{
    struct connections *pool = calloc(1, sizeof *pool + count * sizeof pool->all[0]);
    if (!pool)
        return NULL;
    pthread_mutex_init(&pool->mutex, NULL);
    condition_init(&pool->returned);
    pool->count = count;
    for (struct db_tx *tx = pool->all; tx < pool->all + count; tx++) {
        tx->db = db;
        tx->writes = for_writing;
        tx->is_lent = true;
        connections_return(pool, tx);
    }
    return pool;
}

void connections_free(struct connections *pool)
{
    if (!pool)
        return;
    for (int i = 0; i < pool->count; i++) {
        assert(!pool->all[i].is_lent);
        transaction_disconnect(&pool->all[i]);
    }
    pthread_cond_destroy(&pool->returned);
    pthread_mutex_destroy(&pool->mutex);
    free(pool);
}

struct db_tx *connections_borrow(struct connections *pool)
{
    pthread_mutex_lock(&pool->mutex);
    int64_t deadline = pool->idle ? 0 : steady_ms() + MAX_WAIT_MS;
    while (!pool->idle && condition_wait_until(&pool->returned, &pool->mutex, deadline))
        continue;
    struct db_tx *tx = pool->idle;
    if (tx) {
        assert(!tx->is_lent);
        tx->is_lent = true;
        pool->idle = tx->next_idle;
    }
    pthread_mutex_unlock(&pool->mutex);
    return tx;
}

void connections_return(struct connections *pool, struct db_tx *tx)
{
    assert(tx->is_lent && !tx->is_open);
    pthread_mutex_lock(&pool->mutex);
    tx->is_lent = false;
    tx->next_idle = pool->idle;
    pool->idle = tx;
    pthread_cond_signal(&pool->returned);
    pthread_mutex_unlock(&pool->mutex);
}
