/* Tries a reading of a text that could mean two things.
 *
 * The layout alone cannot always tell a list of islands from a narrow grid, or two grids from one.
 * But a puzzle is meant to have a solution, and a misreading almost never has one. The solver's
 * work is bounded by the number of islands, so reading stays linear in the text.
 */
#ifndef ENGINE_FORMAT_TRIAL_H
#define ENGINE_FORMAT_TRIAL_H

#include "engine/format/readers.h"

/* From the worst outcome to the best. */
enum trial {
    TRIAL_REFUSED,
    TRIAL_UNSOLVABLE,
    TRIAL_SOLVABLE, /* or too hard to refute within the bound */
};

/* Uses the draft's room, and leaves it without islands. If memory runs out, the result means
 * nothing, and the draft's out_of_memory is set. */
enum trial hashi_try(rows_reader *read, struct passage rows, const struct preamble *preamble,
                     struct draft *draft);

#endif
