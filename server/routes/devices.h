/* What the routes about players need of devices. */
#ifndef SERVER_ROUTES_DEVICES_H
#define SERVER_ROUTES_DEVICES_H

#include "server/api/call.h"

/* Issues a token to a player, and adds its secret to an object, which it takes over and returns. */
json_t *with_new_token(struct call *call, json_t *object, int64_t player);

/* The array of the calling player's tokens. */
json_t *own_tokens_json(struct call *call);

#endif
