/* Reading a board: its pages, and one player's rank. Equal keys share a rank. */
#ifndef DB_PAGES_H
#define DB_PAGES_H

#include "db/leaderboards.h"

enum { MAX_PAGE_SIZE = 100 };

/* A board, or just the members of a league on it, ranked among themselves. */
struct view {
    int64_t board;
    int64_t league; /* 0 for everyone */
};

struct page_entry {
    struct position position;
    int64_t rank;
    struct nameplate player;
    int hints_used;
};

struct page {
    int64_t total;
    bool has_more;
    int count;
    struct page_entry entries[MAX_PAGE_SIZE];
};

/* The entries that follow a position; a zeroed one lies before the first. */
void pages_read(struct db_tx *tx, struct view view, struct position after, int size,
                struct page *page);

/* Where to read from to find a player mid-page; the top if the player is not on the board. */
struct position pages_around(struct db_tx *tx, struct view view, int64_t player, int size);

int64_t pages_rank(struct db_tx *tx, struct view view, int64_t key);
int64_t pages_total(struct db_tx *tx, struct view view);

#endif
