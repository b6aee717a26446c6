/* Cuts a file into entries, each the text of one puzzle. */
#ifndef SERVER_CLI_ENTRIES_H
#define SERVER_CLI_ENTRIES_H

#include "engine/format/read.h"

/* Starts as prepared text, with the rest zeroed. */
struct entries {
    struct passage lines; /* those that are left */
    int taken;
    const char *strays_end; /* lines of words before this are the titles of nothing */
};

/* Takes the next entry, which need not be readable. An empty file has one, so that it is refused.
 */
bool entries_take(struct entries *entries, struct passage *entry);

#endif
