/* The size of a board, where it is written apart from the board. */
#ifndef ENGINE_FORMAT_SIZE_H
#define ENGINE_FORMAT_SIZE_H

#include "engine/format/span.h"

/* A side is 0 while it is not known. */
struct size {
    int width, height;
};

static inline bool size_is_known(struct size size)
{
    return size.width > 0 && size.height > 0;
}

static inline struct size size_turned(struct size size)
{
    return (struct size){size.height, size.width};
}

/* Files disagree on which side comes first, so either order counts. */
static inline bool size_is(struct size size, int width, int height)
{
    return (size.width == width && size.height == height) ||
           (size.width == height && size.height == width);
}

/* Whether a title or a comment starts with a size: "7x5 easy", "# 7:5 (xy)", or just "# 7 5". */
bool hashi_starts_with_size(struct span title, struct size *size);

/* Fills in what a title or a comment says of a size that is not known yet: "7x5", "7:5",
 * "size 7", "width 7" or "rows: 5". */
void hashi_note_size(struct span title, struct size *size);

enum { MAX_SIZE_NUMBERS = 3 };

/* A line of numbers above a grid or a list, such as "7 5", "7x5" or "7,5,12". */
struct size_line {
    int numbers[MAX_SIZE_NUMBERS];
    int count;
};

/* Whether the line is only a few positive numbers, with no empty cell before or between them. */
bool hashi_parse_size_line(struct span line, char declared_separator, struct size_line *parsed);

#endif
