/* The columns of a list of islands, and the header row that names them. */
#ifndef ENGINE_FORMAT_COLUMNS_H
#define ENGINE_FORMAT_COLUMNS_H

#include "engine/format/span.h"

enum { UNNAMED_COLUMNS = 3 }; /* x, y and clue */

struct columns {
    int count;      /* 0 if no line names them */
    int x, y, clue; /* counted from 0 */
};

/* Whether the line names a column each for x, y and the clue, in any order and among any others. */
bool hashi_parse_columns(struct span line, char declared_separator, struct columns *columns);

/* Whether the line could be the labels that a program gives three columns without names, such as
 * "0,1,2", "A,B,C" or "V1,V2,V3". */
bool hashi_labels_columns(struct span line, char declared_separator);

/* Whether a row has a number in each of those columns, and no cell beyond the last column. With no
 * names for them, the row must be three numbers. The island is not checked. */
bool hashi_parse_island(struct span row, char declared_separator, struct columns columns,
                        hashi_island *island);

#endif
