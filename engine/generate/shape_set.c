#include "engine/generate/shape_set.h"

#include <stdlib.h>

#include "engine/generate/dice.h"

enum { FIRST_CAPACITY = 64 };

static uint64_t hash_of(const char *shape)
{
    uint64_t hash = 0;
    for (; *shape; shape++)
        hash = hashi_scramble(hash ^ (unsigned char)*shape);
    return hash ? hash : 1;
}

/* The capacity is a power of two, and at least half of it is free. */
static bool insert(struct shape_set *set, uint64_t hash)
{
    size_t mask = set->capacity - 1, slot = hash & mask;
    for (; set->slots[slot]; slot = (slot + 1) & mask)
        if (set->slots[slot] == hash)
            return false;
    set->slots[slot] = hash;
    set->count++;
    return true;
}

static bool make_room(struct shape_set *set)
{
    if (2 * set->count < set->capacity)
        return true;
    struct shape_set larger = {.capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t slot = 0; slot < set->capacity; slot++)
        if (set->slots[slot])
            insert(&larger, set->slots[slot]);
    free(set->slots);
    *set = larger;
    return true;
}

hashi_status hashi_shape_set_add(struct shape_set *set, const hashi_puzzle *puzzle, bool *is_fresh)
{
    char *shape = make_room(set) ? hashi_shape(puzzle, HASHI_SAME_PICTURE) : NULL;
    if (!shape)
        return HASHI_NO_MEMORY;
    *is_fresh = insert(set, hash_of(shape));
    free(shape);
    return HASHI_OK;
}

void hashi_shape_set_clear(struct shape_set *set)
{
    free(set->slots);
    *set = (struct shape_set){0};
}
