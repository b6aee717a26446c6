/* The whole daemon: the database, the work beside requests, the API and the transport. */
#ifndef SERVER_SERVICE_H
#define SERVER_SERVICE_H

#include "db/db.h"
#include "server/config.h"

struct service;

/* Returns once it serves, or NULL with the cause in error. It sets the process's time zone. */
struct service *service_start(const struct config *config, struct db_error *error);
int service_port(const struct service *service);

/* Answers every request that it has taken, syncs, and frees the service. */
void service_stop(struct service *service);

#endif
