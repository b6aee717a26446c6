/* How one daemon is set up. The texts outlive the service. */
#ifndef SERVER_CONFIG_H
#define SERVER_CONFIG_H

#include <stdbool.h>
#include <stdint.h>

enum daily_mode { DAILY_OPEN, DAILY_SEALED, DAILY_AS_STORED };

enum { NO_CHORES = -1 };

struct config {
    const char *listen;
    const char *database;
    const char *timezone; /* NULL for the database's own */
    enum daily_mode daily;
    bool admin_signup;
    const char *admin_token; /* NULL turns the admin routes off */
    int min_ms_per_link;

    int rate_limit;
    const char *trusted_proxies; /* may be NULL */
    bool access_log;
    int threads; /* for connections; 0 suits the machine */
    int max_connections, max_streams;
    int max_commit_group; /* 0 is the database's default */
    int request_deadline_ms, heartbeat_ms;

    /* For tests. Zero gives the real clock, and chores once a minute. With NO_CHORES nothing is
     * made ahead, and nothing is cleared. */
    int64_t (*clock)(void);
    int chore_interval_ms;
};

#endif
