/* What the routes about players share. */
#ifndef SERVER_ROUTES_PLAYERS_H
#define SERVER_ROUTES_PLAYERS_H

#include "server/api/call.h"

/* The caller's own profile, with their record; NULL if memory ran out. */
json_t *profile_json(struct call *call);

#endif
