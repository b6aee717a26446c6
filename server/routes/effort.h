/* Work of the engine on behalf of a request: in which lane it belongs, and for how long.
 *
 * Nobody can tell how long a puzzle takes without trying it. So work starts with a small allowance,
 * and starts again among slower work each time that it runs out. Short work therefore never waits
 * for long work to end. */
#ifndef SERVER_ROUTES_EFFORT_H
#define SERVER_ROUTES_EFFORT_H

#include "server/api/call.h"

/* For checking or hinting on a stored puzzle. */
enum lane lane_for(const struct stored_puzzle *stored);

/* An allowance of this thread's CPU time. It ends early if the client goes or the daemon stops. */
struct effort {
    hashi_budget budget;
    struct call *call;
    int64_t deadline_us;
};

/* The budget lasts as long as effort does. */
const hashi_budget *effort_begin(struct effort *effort, struct call *call);

/* False unless the engine's status is HASHI_OK. The call has then failed, or else it is handed on
 * to run its present step again in a lane with a larger allowance. */
bool effort_succeeded(struct call *call, hashi_status status);

#endif
