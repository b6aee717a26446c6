/* The reader of each format. All take decoded and folded text. */
#ifndef ENGINE_FORMAT_READERS_H
#define ENGINE_FORMAT_READERS_H

#include "engine/format/draft.h"
#include "engine/format/line.h"

/* These say only whether a line is meant as one; it may still be wrong. */
bool hashi_is_tatham(struct span line);
bool hashi_is_puzzlink(struct span line);
bool hashi_is_pzprv3(struct span line);
bool hashi_is_saved_game(struct span line);

/* Whether a line is meant as the cells of a game ID, without the size before them. */
bool hashi_is_bare_cells(struct span line);

hashi_status hashi_read_tatham(struct span line, struct draft *draft);
hashi_status hashi_read_puzzlink(struct span line, struct draft *draft);

/* Refuses any of puzz.link's types of puzzle but ours. */
hashi_status hashi_check_puzzlink_type(struct span type, const struct draft *draft);

/* These two take all the lines of the file that starts at the next filled line. */
struct passage hashi_take_pzprv3(struct passage *lines);
struct passage hashi_take_saved_game(struct passage *lines);

hashi_status hashi_read_pzprv3(struct passage lines, struct draft *draft);
hashi_status hashi_read_saved_game(struct passage lines, struct draft *draft);

/* Reads the rows below a preamble as one puzzle. Each of these readers decides whether the rows are
 * of its kind, and otherwise hands them to the next. */
typedef hashi_status rows_reader(struct passage rows, const struct preamble *preamble,
                                 struct draft *draft);

rows_reader hashi_read_rows;          /* a list of islands, or else: */
rows_reader hashi_read_any_grid;      /* a grid with spaces for water, or else: */
rows_reader hashi_read_labelled_grid; /* a grid with its columns or rows numbered, or not */

struct rows;
hashi_status hashi_read_grid(struct rows rows, const struct preamble *preamble,
                             struct draft *draft);

#endif
