#include "db/sql/failure.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "db/base/threads.h"
#include "db/sql/database.h"

enum { QUIET_MS = 10000 };

bool failure_describe(struct db_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

/* After a report, failures of the same outcome are only counted for a while. Outcomes are counted
 * apart, so that a flood from a full disk cannot hide a fault. */
void failure_report(struct db *db, enum db_outcome outcome, const char *message)
{
    if (!db->options.on_failure)
        return;
    _Atomic int64_t *quiet_until = &db->failures.kinds[outcome].quiet_until;
    _Atomic int64_t *unreported = &db->failures.kinds[outcome].unreported;
    int64_t now = steady_ms(), until = *quiet_until;
    if (now < until || !atomic_compare_exchange_strong(quiet_until, &until, now + QUIET_MS)) {
        ++*unreported;
        return;
    }
    int64_t others = atomic_exchange(unreported, 0);
    struct db_error counted;
    failure_describe(&counted, "%s (and %" PRId64 " more since the last report)", message, others);
    db->options.on_failure(db->options.context, others ? counted.message : message);
}
