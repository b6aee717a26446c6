/* The queue is kept in the order of rounds. A task goes into the round after its owner's last, or,
 * if that is past, into the one after the present round. Owners are hashed into a table of fixed
 * size, and two that collide merely count as one. */
#include "server/work/pool.h"

#include <stdlib.h>

#include "db/base/threads.h"

enum { ACCOUNTS = 1021 };

struct account {
    int waiting;
    uint64_t last_round;
};

struct task {
    void (*run)(void *context);
    void *context;
    struct account *account;
    uint64_t round;
};

struct pool {
    struct pool_options options;
    pthread_t *threads;
    int thread_count;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool stopping;
    uint64_t round; /* of the task that was taken last */
    struct account accounts[ACCOUNTS];
    int first, depth;
    struct task ring[];
};

/* False once the pool is stopping and nothing is left. */
static bool take(struct pool *pool, struct task *task)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->depth == 0 && !pool->stopping)
        pthread_cond_wait(&pool->changed, &pool->lock);
    bool taken = pool->depth > 0;
    if (taken) {
        *task = pool->ring[pool->first];
        pool->first = (pool->first + 1) % pool->options.capacity;
        pool->depth--;
        pool->round = task->round;
        task->account->waiting--;
    }
    pthread_mutex_unlock(&pool->lock);
    return taken;
}

static void *work(void *context)
{
    struct pool *pool = context;
    thread_introduce(pool->options.name, pool->options.background);
    for (struct task task; take(pool, &task);)
        task.run(task.context);
    return NULL;
}

struct pool *pool_start(struct pool_options options)
{
    if (options.threads < 1 || options.capacity < 1)
        return NULL;
    struct pool *pool = calloc(1, sizeof *pool + options.capacity * sizeof(struct task));
    if (!pool)
        return NULL;
    pool->options = options;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pool->threads = calloc(options.threads, sizeof *pool->threads);
    while (pool->threads && pool->thread_count < options.threads &&
           thread_start(&pool->threads[pool->thread_count], work, pool))
        pool->thread_count++;
    if (pool->thread_count < options.threads) {
        pool_stop(pool);
        return NULL;
    }
    return pool;
}

static struct task *task_at(struct pool *pool, int place)
{
    return &pool->ring[(pool->first + place) % pool->options.capacity];
}

static void insert(struct pool *pool, struct task task)
{
    struct account *account = task.account;
    task.round = (account->last_round > pool->round ? account->last_round : pool->round) + 1;
    account->last_round = task.round;
    account->waiting++;
    int place = pool->depth++;
    for (; place > 0 && task_at(pool, place - 1)->round > task.round; place--)
        *task_at(pool, place) = *task_at(pool, place - 1);
    *task_at(pool, place) = task;
}

bool pool_submit(struct pool *pool, uint64_t owner, void (*task)(void *context), void *context)
{
    struct account *account = &pool->accounts[owner % ACCOUNTS];
    int share = pool->options.share;
    pthread_mutex_lock(&pool->lock);
    bool room = pool->depth < pool->options.capacity && (!share || account->waiting < share);
    if (room) {
        insert(pool, (struct task){.run = task, .context = context, .account = account});
        pthread_cond_signal(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return room;
}

int pool_depth(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    int depth = pool->depth;
    pthread_mutex_unlock(&pool->lock);
    return depth;
}

void pool_stop(struct pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool);
}
