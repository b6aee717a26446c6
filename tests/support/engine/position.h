/* A small board with bounds on its links, and what a player can count on it. */
#ifndef TESTS_SUPPORT_ENGINE_POSITION_H
#define TESTS_SUPPORT_ENGINE_POSITION_H

#include "engine/hashi.h"

enum { MOST_CLAIMED_ISLANDS = 100, MOST_CLAIMED_LINKS = 2 * MOST_CLAIMED_ISLANDS };

/* The player's board, with what a proof has established so far. */
struct position {
    const hashi_puzzle *puzzle;
    uint8_t least[MOST_CLAIMED_LINKS], most[MOST_CLAIMED_LINKS];
    const struct position *earlier; /* one step back; may be NULL */
};

/* The link that leaves an island up, down, left or right. */
int link_towards(const hashi_puzzle *puzzle, int island, int side);

int other_end(const hashi_puzzle *puzzle, int link, int island);

int lack_of(const struct position *position, int island);

/* The bridges that an island can still get, without the link `except`. */
int room_at(const struct position *position, int island, int except);

bool is_blocked(const struct position *position, int link);

/* The size of the group that this count on the link would complete; 0 if it would not. */
int sealed_size(struct position position, int link, int count);

#endif
