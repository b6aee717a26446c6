/* Work of the engine on behalf of a request: in which lane it belongs, and for how long. */
#ifndef SERVER_ROUTES_EFFORT_H
#define SERVER_ROUTES_EFFORT_H

#include "server/api/call.h"

/* For checking or hinting on a stored puzzle. */
enum lane lane_for(const struct stored_puzzle *stored);

/* Two seconds of this thread's CPU time, or less if the daemon is stopping. */
struct effort {
    hashi_budget budget;
    const struct api *api;
    double deadline;
};

/* The budget lasts as long as effort does. */
const hashi_budget *effort_begin(struct effort *effort, const struct call *call);

/* Fails the call unless the engine's status is HASHI_OK. */
bool effort_succeeded(struct call *call, hashi_status status);

#endif
