/* Everything that relies on how libmicrohttpd works inside, and not on what it documents. quirks.c
 * says which versions need each. Check them against the source of any newer version. */
#ifndef SERVER_HTTP_QUIRKS_H
#define SERVER_HTTP_QUIRKS_H

#include <microhttpd.h>
#include <stdbool.h>

/* What to add to the flags of a daemon that only one thread uses. */
unsigned quirk_daemon_flags(void);

/* Keeps the library from splitting the query. For the URI callback, after it has copied target. */
void quirk_hide_query(const char *target);

/* Whether a NUL byte cut the target short. path and version are as the access handler got them, and
 * target_size is the length that the URI callback saw. */
bool quirk_target_has_nul(const char *path, size_t target_size, const char *version);

/* Whether a header field was folded over several lines, given the library's own two pointers. */
bool quirk_field_was_folded(const char *name, const char *value);

/* Together these let a client that has closed its sending half get the reply to a suspended
 * request. Call the first before suspending, and the second when asked for the reply. */
void quirk_before_suspend(struct MHD_Connection *session);
void quirk_after_resume(struct MHD_Connection *session);

#endif
