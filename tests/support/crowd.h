/* Many players at once, on threads of their own. Each signs up, starts a game of one puzzle, and
 * builds its solution move by move. The crowd notes what the daemon acknowledged, and how quickly.
 */
#ifndef TESTS_SUPPORT_CROWD_H
#define TESTS_SUPPORT_CROWD_H

#include <stdatomic.h>

#include "db/secrets.h"
#include "tests/support/client.h"

struct crowd_plan {
    int port;
    const json_t *puzzle;
    int threads;
    int players;       /* the crowd ends after so many, or once the daemon is gone */
    double per_second; /* how fast they arrive; 0 is as fast as they can */
};

/* What one player was told. */
struct receipt {
    char token[TOKEN_SIZE]; /* "" if they never signed up */
    char game[ID_SIZE];     /* "" if they never started */
    int seq;
    bool is_solved;
};

struct crowd {
    struct crowd_plan plan;
    struct receipt *receipts; /* for each player */
    double *move_seconds;     /* of each acknowledged move */
    atomic_int arrivals, moves, solves;
    atomic_int failures; /* replies that were refusals, or never came */
    struct crowd_threads *threads;
};

struct crowd *crowd_start(struct crowd_plan plan);

/* The first lets every player come and finish; the second only those who have come. */
void crowd_wait(struct crowd *crowd);
void crowd_stop(struct crowd *crowd);
void crowd_free(struct crowd *crowd);

/* Fails the test unless the daemon that is talked to has all that the crowd was told. */
void expect_nothing_lost(const struct crowd *crowd);

#endif
