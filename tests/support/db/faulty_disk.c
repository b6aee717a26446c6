/* A VFS that lets the system's own open each file, and then swaps two of the file's methods. */
#include "tests/support/db/faulty_disk.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The system's VFS has a table of methods for each way of locking. */
enum { MAX_TABLES = 4 };

static struct methods {
    sqlite3_io_methods faulty;
    const sqlite3_io_methods *real;
} tables[MAX_TABLES];
static pthread_mutex_t tables_mutex = PTHREAD_MUTEX_INITIALIZER;

static sqlite3_vfs *real_vfs;
static atomic_bool disk_is_full, fault_is_lasting, has_unsynced_writes;
static atomic_int operations, failing_operation, syncs;

static bool is_due_to_fail(void)
{
    int number = ++operations, failing = failing_operation;
    return failing > 0 && (number == failing || (number > failing && fault_is_lasting));
}

static const sqlite3_io_methods *real_methods(const sqlite3_file *file)
{
    return ((const struct methods *)file->pMethods)->real;
}

static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    if (disk_is_full)
        return SQLITE_FULL;
    if (is_due_to_fail())
        return SQLITE_IOERR_WRITE;
    has_unsynced_writes = true;
    return real_methods(file)->xWrite(file, bytes, size, offset);
}

static int sync_file(sqlite3_file *file, int flags)
{
    if (is_due_to_fail())
        return SQLITE_IOERR_FSYNC;
    syncs++;
    has_unsynced_writes = false;
    return real_methods(file)->xSync(file, flags);
}

static const sqlite3_io_methods *faulty_methods(const sqlite3_io_methods *real)
{
    pthread_mutex_lock(&tables_mutex);
    struct methods *table = tables;
    while (table->real && table->real != real)
        if (++table == tables + MAX_TABLES)
            abort();
    if (!table->real) {
        *table = (struct methods){*real, real};
        table->faulty.xWrite = write_file;
        table->faulty.xSync = sync_file;
    }
    pthread_mutex_unlock(&tables_mutex);
    return &table->faulty;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *granted_flags)
{
    (void)vfs;
    int code = real_vfs->xOpen(real_vfs, name, file, flags, granted_flags);
    if (file->pMethods)
        file->pMethods = faulty_methods(file->pMethods);
    return code;
}

void faulty_disk_install(void)
{
    static sqlite3_vfs vfs;
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "faulty";
    vfs.xOpen = open_file;
    sqlite3_vfs_register(&vfs, true);
}

void faulty_disk_set_full(bool is_full)
{
    disk_is_full = is_full;
}

void faulty_disk_fail_at(int nth, bool is_lasting)
{
    fault_is_lasting = is_lasting;
    failing_operation = operations + nth;
}

bool faulty_disk_mend(void)
{
    int failing = atomic_exchange(&failing_operation, 0);
    return failing > 0 && operations >= failing;
}

int faulty_disk_syncs(void)
{
    return syncs;
}

bool faulty_disk_is_synced(void)
{
    return !has_unsynced_writes;
}
