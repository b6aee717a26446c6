/* Cuts a file into entries, each the text of one puzzle. */
#ifndef ENGINE_FORMAT_ENTRIES_H
#define ENGINE_FORMAT_ENTRIES_H

#include "engine/format/read.h"

/* Starts as prepared text, with the rest zeroed. */
struct entries {
    struct passage lines; /* those that are left */
    int taken;
    const char *strays_end; /* lines of words before this are the titles of nothing */
};

/* Takes the next entry, which need not be readable. An empty file has one, so that it is refused.
 */
bool hashi_take_entry(struct entries *entries, struct passage *entry);

/* How many arrays and objects are left open at the end of a line of JSON; negative if it closes
 * more than it opens. */
int hashi_nesting_change(struct span line);

#endif
