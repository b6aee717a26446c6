/* The threads that take writes from the database's queue, and commit them. */
#ifndef DB_SQL_WRITER_H
#define DB_SQL_WRITER_H

#include "db/db.h"

struct writer *writer_start(struct db *db); /* NULL on failure */
void writer_stop(struct writer *writer);    /* finishes what is queued; takes NULL */

#endif
