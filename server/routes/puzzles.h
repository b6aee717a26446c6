/* Finding a puzzle for a caller, as far as they may know of it. */
#ifndef SERVER_ROUTES_PUZZLES_H
#define SERVER_ROUTES_PUZZLES_H

#include "server/api/call.h"

/* The ID and visibility of a puzzle. A hidden one is a 404, just like one that does not exist. */
bool find_puzzle(struct call *call, const char *public_id, int64_t *id,
                 enum visibility *visibility);

/* Refuses to help with call->puzzle while it, or any puzzle of its shape, is sealed. */
bool is_open_to_help(struct call *call);

/* Holds the puzzle of the path, if it is open to help, and goes on in the lane that suits it. */
bool with_open_puzzle(struct call *call, handler *next);

#endif
