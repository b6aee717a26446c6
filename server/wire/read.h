/* wire_read_puzzle for text that hashi_prepare_text has already been over. */
#ifndef SERVER_WIRE_READ_H
#define SERVER_WIRE_READ_H

#include "engine/format/read.h"

/* The caller frees *puzzle. */
hashi_status wire_read_lines(struct passage lines, hashi_puzzle **puzzle, hashi_error *error);

#endif
