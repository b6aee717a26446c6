#include "db/base/cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "db/base/days.h"

enum { SLOTS = 251 };

struct slot {
    struct cache_key key;
    int64_t second;
    void *value;
};

struct cache {
    void (*retain)(void *);
    void (*release)(void *);
    pthread_mutex_t lock;
    struct slot slots[SLOTS];
};

struct cache *cache_new(void (*retain)(void *), void (*release)(void *))
{
    struct cache *cache = calloc(1, sizeof *cache);
    if (cache) {
        cache->retain = retain;
        cache->release = release;
        pthread_mutex_init(&cache->lock, NULL);
    }
    return cache;
}

void cache_free(struct cache *cache)
{
    if (!cache)
        return;
    for (int i = 0; i < SLOTS; i++)
        if (cache->slots[i].value)
            cache->release(cache->slots[i].value);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

/* A collision costs one read of the database, so a plain hash will do. */
static struct slot *slot_for(struct cache *cache, const struct cache_key *key)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof key->bytes; i++)
        hash = hash * 31 + (uint8_t)key->bytes[i];
    return &cache->slots[hash % SLOTS];
}

void *cache_get(struct cache *cache, const struct cache_key *key, int64_t now_ms)
{
    const struct slot *slot = slot_for(cache, key);
    void *value = NULL;
    pthread_mutex_lock(&cache->lock);
    if (slot->second == now_ms / MS_PER_SECOND && memcmp(&slot->key, key, sizeof *key) == 0)
        value = slot->value;
    if (value)
        cache->retain(value);
    pthread_mutex_unlock(&cache->lock);
    return value;
}

void cache_put(struct cache *cache, const struct cache_key *key, int64_t now_ms, void *value)
{
    struct slot *slot = slot_for(cache, key);
    cache->retain(value);
    pthread_mutex_lock(&cache->lock);
    void *former = slot->value;
    *slot = (struct slot){*key, now_ms / MS_PER_SECOND, value};
    pthread_mutex_unlock(&cache->lock);
    if (former)
        cache->release(former);
}
