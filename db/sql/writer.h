/* The queue of writes, and the threads that commit them; it serves db_submit and db_write. */
#ifndef DB_SQL_WRITER_H
#define DB_SQL_WRITER_H

#include "db/db.h"

enum { WRITER_QUEUE_CAPACITY = 8192 };

struct writer *writer_start(struct db *db); /* NULL on failure */
void writer_stop(struct writer *writer);    /* finishes what is queued; takes NULL */

#endif
