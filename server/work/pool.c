#include "server/work/pool.h"

#include <stdlib.h>

#include "db/threads.h"

struct task {
    void (*run)(void *context);
    void *context;
};

struct pool {
    struct pool_options options;
    pthread_t *threads;
    int thread_count;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool stopping;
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

bool pool_submit(struct pool *pool, void (*task)(void *context), void *context)
{
    pthread_mutex_lock(&pool->lock);
    bool room = pool->depth < pool->options.capacity;
    if (room) {
        int last = (pool->first + pool->depth++) % pool->options.capacity;
        pool->ring[last] = (struct task){task, context};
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
