/* The few things that the threads of db/sql/ have in common. */
#ifndef DB_SQL_THREADS_H
#define DB_SQL_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* The thread takes no signals: those are the program's business. */
bool threads_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* A condition whose deadlines are by clock_steady_ms. The wait is false once that has passed. */
void threads_init_condition(pthread_cond_t *condition);
bool threads_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline);

#endif
