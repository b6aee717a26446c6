/* Cuts a file into entries, each the text of one puzzle. */
#ifndef ENGINE_FORMAT_ENTRIES_H
#define ENGINE_FORMAT_ENTRIES_H

#include "engine/format/blocks.h"

/* Starts as prepared text, with the rest zeroed. */
struct entries {
    struct passage lines;                 /* those that are left, after the two below */
    struct blocks blocks[BOUNDARY_COUNT]; /* puzzles that are found, but not yet taken */
    struct passage loose_words;           /* lines that are the titles of nothing */
    int taken;
    bool out_of_memory; /* so the entries may be cut wrongly */
};

/* Takes the next entry, which need not be readable. An empty file has one, so that it is refused.
 */
bool hashi_take_entry(struct entries *entries, struct passage *entry);

/* How many arrays and objects are left open at the end of a line of JSON; negative if it closes
 * more than it opens. */
int hashi_nesting_change(struct span line);

#endif
