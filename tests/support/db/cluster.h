/* The scratch PostgreSQL cluster of tests/postgres/with-cluster. */
#ifndef TESTS_SUPPORT_DB_CLUSTER_H
#define TESTS_SUPPORT_DB_CLUSTER_H

/* How its password starts. */
#define CLUSTER_PASSWORD_MARK "secret-"

/* Fails the test unless there is such a cluster, and starts it if another test left it stopped. */
void cluster_require(void);

enum cluster_ending { CLUSTER_SHUTS_DOWN, CLUSTER_CRASHES, CLUSTER_ENDINGS };

/* Each returns once it is done. */
void cluster_stop(enum cluster_ending ending);
void cluster_start(void);

#endif
