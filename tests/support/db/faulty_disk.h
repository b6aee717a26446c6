/* A disk that fails on request, beneath every SQLite database that this process opens afterwards.
 * Any thread may work its switches. */
#ifndef TESTS_SUPPORT_DB_FAULTY_DISK_H
#define TESTS_SUPPORT_DB_FAULTY_DISK_H

#include <stdbool.h>

/* Once, before the database is opened. */
void faulty_disk_install(void);

/* While it is full every write fails, and reads go on. */
void faulty_disk_set_full(bool is_full);

/* The nth write or sync from here, counted from 1, meets an I/O error; if the fault is lasting, so
 * do all that follow. */
void faulty_disk_fail_at(int nth, bool is_lasting);

/* Ends that, and says whether anything did fail. */
bool faulty_disk_mend(void);

int faulty_disk_syncs(void);
bool faulty_disk_is_synced(void); /* no write has come since the last sync */

#endif
