/* The puzzles seen so far, where turning or mirroring one does not make it another.
 *
 * Only a 64-bit hash of each shape is kept. A collision costs one fresh puzzle, and never lets a
 * repeat through. A zeroed set is empty.
 */
#ifndef ENGINE_GENERATE_SHAPE_SET_H
#define ENGINE_GENERATE_SHAPE_SET_H

#include "engine/hashi.h"

struct shape_set {
    uint64_t *slots; /* 0 is a free slot */
    size_t count, capacity;
};

/* Fails only if memory ran out. */
hashi_status hashi_shape_set_add(struct shape_set *set, const hashi_puzzle *puzzle, bool *is_fresh);
void hashi_shape_set_clear(struct shape_set *set);

#endif
