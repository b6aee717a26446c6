#include "server/work/pool.h"

#include <stdlib.h>

#include "db/base/shares.h"
#include "db/base/threads.h"

struct task {
    struct holding place; /* first, so that a place in the queue leads to its task */
    void (*run)(void *context);
    void *context;
    bool is_forced;
};

struct pool {
    struct pool_options options;
    pthread_t *threads;
    int thread_count;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool stopping;
    struct shares queue;
};

/* NULL once the pool is stopping and nothing is left. */
static struct task *take(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->queue.total == 0 && !pool->stopping)
        pthread_cond_wait(&pool->changed, &pool->lock);
    struct task *task = (struct task *)shares_take_turn(&pool->queue);
    pthread_mutex_unlock(&pool->lock);
    return task;
}

static void *work(void *context)
{
    struct pool *pool = context;
    thread_introduce(pool->options.name, pool->options.background);
    for (struct task *task; (task = take(pool)); free(task)) {
        task->run(task->context);
        thread_give_way();
    }
    return NULL;
}

struct pool *pool_start(struct pool_options options)
{
    if (options.threads < 1 || options.capacity < 1)
        return NULL;
    struct pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    pool->options = options;
    shares_init(&pool->queue);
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

/* The newest task of the owner who has to give way, or NULL. */
static struct task *find_displaced(struct pool *pool, uint64_t owner)
{
    struct share *yielder =
        pool->options.on_displaced ? shares_find_yielder(&pool->queue, owner, 1) : NULL;
    struct holding *place = yielder ? TAILQ_LAST(&yielder->holdings, holding_list) : NULL;
    while (place && ((struct task *)place)->is_forced)
        place = TAILQ_PREV(place, holding_list, siblings);
    return (struct task *)place;
}

static bool make_room(struct pool *pool, uint64_t owner, struct task **displaced)
{
    size_t share = pool->options.share;
    if (share && shares_held_by(&pool->queue, owner) >= share)
        return false;
    if (pool->queue.total < (size_t)pool->options.capacity)
        return true;
    *displaced = find_displaced(pool, owner);
    if (*displaced)
        shares_release(&pool->queue, &(*displaced)->place);
    return *displaced;
}

static bool enqueue(struct pool *pool, uint64_t owner, struct task model)
{
    struct task *task = malloc(sizeof *task), *displaced = NULL;
    if (!task)
        return false;
    *task = model;
    pthread_mutex_lock(&pool->lock);
    bool is_queued = (task->is_forced || make_room(pool, owner, &displaced)) &&
                     shares_hold(&pool->queue, &task->place, owner, 1);
    if (is_queued)
        pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    if (displaced)
        pool->options.on_displaced(displaced->context);
    free(displaced);
    if (!is_queued)
        free(task);
    return is_queued;
}

bool pool_submit(struct pool *pool, uint64_t owner, void (*task)(void *context), void *context)
{
    return enqueue(pool, owner, (struct task){.run = task, .context = context});
}

bool pool_force(struct pool *pool, uint64_t owner, void (*task)(void *context), void *context)
{
    return enqueue(pool, owner, (struct task){.run = task, .context = context, .is_forced = true});
}

int pool_depth(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    int depth = (int)pool->queue.total;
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
