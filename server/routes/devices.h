/* What the routes about players need of devices. */
#ifndef SERVER_ROUTES_DEVICES_H
#define SERVER_ROUTES_DEVICES_H

#include "server/api/call.h"

/* Issues a token to a player, for the body's "device". Replies with the player, as the caller may
 * see them, and the secret as their "token". */
bool reply_with_new_token(struct call *call, int status, const struct player *player);

/* The array of the calling player's tokens. */
json_t *own_tokens_json(struct call *call);

#endif
