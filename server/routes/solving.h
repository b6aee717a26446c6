/* The steps shared by the routes that store a puzzle from the body. */
#ifndef SERVER_ROUTES_SOLVING_H
#define SERVER_ROUTES_SOLVING_H

#include "server/api/call.h"
#include "server/game/import.h"

/* Makes the body's puzzle the candidate of the call's import. */
bool read_import(struct call *call);
struct import *import_of(const struct call *call);

/* Solves the candidate on another thread. If it has one solution, goes on in the write lane. */
bool solve_import_then(struct call *call, handler *store);

#endif
