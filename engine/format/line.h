/* What each line of a text is meant to be, and what the lines above a puzzle say of it. */
#ifndef ENGINE_FORMAT_LINE_H
#define ENGINE_FORMAT_LINE_H

#include "engine/format/columns.h"
#include "engine/format/size.h"

enum line_kind {
    LINE_WORDS, /* a title or a comment */
    LINE_ROW,   /* of a grid or a list; also whatever is nothing else */
    LINE_TATHAM,
    LINE_PUZZLINK,
    LINE_PZPRV3,     /* the first line of the file, or a link that holds all of it */
    LINE_SAVED_GAME, /* its first line */
    LINE_JSON,       /* its first line */
};

enum line_kind hashi_line_kind(struct span line);

/* A line without the brackets or quotes that mail and chat put around a URL. */
struct span hashi_unwrap(struct span line);

bool hashi_is_comment(struct span line);

/* Whether a cell holds #DIV/0!, NaN or the like. Such a line is a damaged row, and no title. */
bool hashi_has_error_value(struct span line);

/* Takes the next filled line that is not a comment. */
bool hashi_take_content_line(struct passage *lines, struct passage *line);

/* Removes, in place, each comment that follows a row or an ID on its line. Returns the new end of
 * the text, where it puts a NUL. */
char *hashi_cut_trailing_comments(char *text);

/* What stands above a puzzle. */
struct preamble {
    struct passage title; /* the last title or comment; its number is 0 if there is none */
    int title_count;
    char separator;         /* from a spreadsheet's "sep=" line; NUL if there is none */
    struct size size;       /* as a title gives it */
    bool has_size_line;     /* that title starts with the size */
    struct columns columns; /* as a header row or a comment names them */
    bool has_header_row;    /* so the rows are a list of islands */
};

/* Moves lines past the preamble, and returns the kind of the line that follows; LINE_WORDS if none
 * does. */
enum line_kind hashi_take_preamble(struct passage *lines, struct preamble *preamble);

#endif
