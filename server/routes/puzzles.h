/* Finding a puzzle for a caller, as far as they may know of it, and keeping it between steps. */
#ifndef SERVER_ROUTES_PUZZLES_H
#define SERVER_ROUTES_PUZZLES_H

#include "db/games.h"
#include "server/api/call.h"

/* A puzzle with this many links is read, or judged, in about the time that a move takes. */
enum { MAX_LINKS_FOR_WRITER = 200 };

/* A hidden puzzle is a 404, just like one that does not exist. */
bool find_puzzle(struct call *call, const char *public_id, int64_t *id);

/* Makes the call hold a puzzle in place of any that it held before. hold_puzzle takes over the
 * reference, even if it fails; load_puzzle takes the ID of a puzzle that must exist. */
bool hold_puzzle(struct call *call, struct stored_puzzle *puzzle);
bool load_puzzle(struct call *call, int64_t id);

/* Holds the puzzle of a game. A large one takes long to read, which is no work for the writer. So
 * this may hand the call on to a reader, and then return false like a helper that has failed; the
 * route's handler is run again once the puzzle is held. */
bool hold_puzzle_of(struct call *call, const struct game *game);

/* The puzzle that an earlier step or helper made the call hold. */
struct stored_puzzle *held_puzzle(const struct call *call);

/* Holds the puzzle of the path, if it is open to help, and goes on in the lane that suits it. */
bool with_open_puzzle(struct call *call, handler *next);

/* Fails a call that would help with a sealed puzzle. */
bool refuse_help(struct call *call);

#endif
