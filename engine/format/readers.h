/* The reader of each format. All take decoded and folded text. */
#ifndef ENGINE_FORMAT_READERS_H
#define ENGINE_FORMAT_READERS_H

#include "engine/format/draft.h"
#include "engine/format/span.h"

/* These two say only whether a line is meant as one; it may still be wrong. */
bool hashi_is_tatham(struct span line);
bool hashi_is_puzzlink(struct span line);

hashi_status hashi_read_tatham(struct span line, struct draft *draft);
hashi_status hashi_read_puzzlink(struct span line, struct draft *draft);

/* Refuses any of puzz.link's types of puzzle but ours. */
hashi_status hashi_check_puzzlink_type(struct span type, const struct draft *draft);

hashi_status hashi_read_pzprv3(struct passage lines, struct draft *draft);

/* What stands above a grid. */
struct preamble {
    struct passage title; /* the last line with words; its number is 0 if there is none */
    int title_count;
    char separator; /* from a spreadsheet's "sep=" line; NUL if there is none */
};

hashi_status hashi_read_grid(struct passage lines, const struct preamble *preamble,
                             struct draft *draft);

#endif
