/* Carries a call from handler to handler, each on the thread that its lane asks for. */
#ifndef SERVER_API_LANES_H
#define SERVER_API_LANES_H

#include "server/api/call.h"

/* Takes over the call and runs its first step on this thread. In the end the call is finished. */
void lanes_run(struct call *call, handler *first);

#endif
