/* Carries a call from handler to handler, each on the thread that its lane asks for. */
#ifndef SERVER_API_LANES_H
#define SERVER_API_LANES_H

#include "server/api/call.h"

/* The threads of all lanes. */
struct lanes;

struct lanes *lanes_start(int cores); /* NULL on failure */
void lanes_stop(struct lanes *lanes); /* once every call is finished; takes NULL */

int lanes_depth(const struct lanes *lanes, enum lane lane); /* the calls that wait for a thread */

/* Takes over the call and runs its first step on this thread. In the end the call is finished. */
void lanes_run(struct call *call, handler *first);

#endif
