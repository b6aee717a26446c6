/* Checks that what is stored makes sense: solutions, solved games, boards and their rank counts. */
#ifndef DB_AUDIT_H
#define DB_AUDIT_H

#include "db/db.h"

struct audit {
    void (*report)(void *context, const char *finding);
    void *context;
    int64_t puzzles, games, entries; /* how many there are */
};

void audit_run(struct db_tx *tx, struct audit *audit);

#endif
