/* The steps of reading one puzzle, which the reader of a file of several shares. */
#ifndef ENGINE_FORMAT_READ_H
#define ENGINE_FORMAT_READ_H

#include "engine/format/span.h"
#include "engine/hashi.h"

/* Decodes, folds, and cuts trailing comments. lines then spans *text, which the caller frees with
 * free(). */
hashi_status hashi_prepare_text(const void *bytes, size_t size, char **text, struct passage *lines,
                                hashi_error *error);

/* Reads one puzzle from prepared text. The caller frees *puzzle. */
hashi_status hashi_read_lines(struct passage lines, hashi_json_reader *read_json,
                              hashi_puzzle **puzzle, hashi_error *error);

#endif
