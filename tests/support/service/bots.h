/* Many players at once, on threads of their own. Each signs up, starts a game of one puzzle, and
 * builds its solution move by move. The bots note what the daemon acknowledged, and how quickly.
 */
#ifndef TESTS_SUPPORT_SERVICE_BOTS_H
#define TESTS_SUPPORT_SERVICE_BOTS_H

#include <stdatomic.h>

#include "db/base/secrets.h"
#include "tests/support/http/client.h"

struct bots_plan {
    int port;
    const json_t *puzzle;
    int threads;
    int players;       /* the bots stop after so many, or once the daemon is gone */
    double per_second; /* how fast they arrive; 0 is as fast as they can */
};

/* What one player was told. */
struct receipt {
    char token[TOKEN_SIZE]; /* "" if they never signed up */
    char game[ID_SIZE];     /* "" if they never started */
    int seq;
    bool is_solved;
};

struct bots {
    struct bots_plan plan;
    struct receipt *receipts; /* for each player */
    double *move_seconds;     /* of each acknowledged move */
    atomic_int arrivals, moves, solves;
    atomic_int failures; /* replies that were refusals, or never came */
    struct bots_threads *threads;
};

struct bots *bots_start(struct bots_plan plan);

/* The first lets every player come and finish; the second only those who have come. */
void bots_wait(struct bots *bots);
void bots_stop(struct bots *bots);
void bots_free(struct bots *bots);

/* Fails the test unless the daemon that takes the requests has all that the bots were told. */
void expect_nothing_lost(const struct bots *bots);

#endif
