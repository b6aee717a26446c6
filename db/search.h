/* Lists of players and of leagues: the newest first, or by the start of their names.
 *
 * Each name is stored with a key, which is the name without its case and width (Unicode's
 * NFKC_Casefold). Keys are compared as bytes, so both databases find and order them alike.
 */
#ifndef DB_SEARCH_H
#define DB_SEARCH_H

#include "db/pages.h"

/* A longer key is cut off, perhaps within a character. */
struct search_key {
    char text[NAME_SIZE];
};

/* The text must be UTF-8. */
struct search_key search_key_of(struct db_tx *tx, const char *text);

enum search_subject { SEARCH_PLAYERS, SEARCH_LEAGUES };

/* A place in a list. A zeroed one lies before the first row. */
struct search_place {
    int64_t id;
    struct search_key key;
};

struct search {
    enum search_subject subject;
    struct search_key start; /* empty to list all, the newest first */
    struct search_place after;
    int size; /* of the page */
};

struct search_page {
    int count;
    int64_t ids[MAX_PAGE_SIZE];
    bool has_more;
    struct search_place last;
};

/* Players who are being erased are left out. */
void search_read(struct db_tx *tx, const struct search *search, struct search_page *page);

/* How many keys are not those of their names; for the audit. */
int64_t search_count_errors(struct db_tx *tx);

#endif
