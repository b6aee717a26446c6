/* Who is calling, and whether they may. The route table says what each route asks for. */
#ifndef SERVER_API_ACCESS_H
#define SERVER_API_ACCESS_H

#include "server/api/call.h"

/* What needs no database: the rate limit, the admin's token, and that a token was sent at all. */
bool access_admit(struct call *call);

/* At the start of each transaction: finds the player, if the route asks for one. */
bool access_identify(struct call *call);

/* On a route that is open to anyone: finds the player if a token was sent, which must be valid. */
bool identify_if_offered(struct call *call);

/* Tells the rate limiter that a token is valid, so that it is counted apart from its address. */
void access_vouch(struct call *call, const char *token);

#endif
