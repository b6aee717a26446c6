/* The steps of reading one puzzle, which the reader of a file of several shares. */
#ifndef ENGINE_FORMAT_READ_H
#define ENGINE_FORMAT_READ_H

#include "engine/format/span.h"
#include "engine/hashi.h"

/* Decodes and folds. lines then spans *text, which the caller frees with free(). */
hashi_status hashi_prepare_text(const void *bytes, size_t size, char **text, struct passage *lines,
                                hashi_error *error);

/* What a line is meant to be. */
enum line_kind {
    LINE_WORDS, /* a title */
    LINE_ROW,   /* of a grid; also whatever is nothing else */
    LINE_TATHAM,
    LINE_PUZZLINK,
    LINE_PZPRV3, /* its first line */
    LINE_JSON,   /* likewise */
};

enum line_kind hashi_line_kind(struct span line);

/* Moves lines past any titles, and returns the kind of the line that follows; LINE_WORDS if none
 * does. */
enum line_kind hashi_skip_titles(struct passage *lines);

/* Reads one puzzle from prepared text. The caller frees *puzzle. */
hashi_status hashi_read_lines(struct passage lines, hashi_json_reader *read_json,
                              hashi_puzzle **puzzle, hashi_error *error);

#endif
