/* The steps shared by the routes that generate a puzzle and then store it. */
#ifndef SERVER_ROUTES_DRAFTS_H
#define SERVER_ROUTES_DRAFTS_H

#include "server/api/call.h"
#include "server/game/supply.h"

/* Drafts a puzzle on another thread, then goes on with store in the write lane. */
bool draft_then(struct call *call, struct puzzle_spec spec, handler *store);

/* In that step: the draft, which the call owns, or NULL if its kind has run out. */
struct stored_puzzle *draft_of(const struct call *call);

/* From that step: drafts another to the same spec, and comes back. */
bool draft_again(struct call *call);

#define fail_exhausted(call) \
    fail(call, PROBLEM_KIND_EXHAUSTED, "No unused puzzle of this size and difficulty is left.")

#endif
