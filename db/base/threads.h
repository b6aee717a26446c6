/* Threads and their deadlines. The server's use these too, since db/ cannot use the server's. */
#ifndef DB_BASE_THREADS_H
#define DB_BASE_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* The thread leaves signals to the main one, but for those of its own crash. False on failure. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* Names the calling thread. One in the background gives way to the others from then on. */
void thread_introduce(const char *name, bool background);

/* A clock that never steps, for deadlines and durations. */
int64_t steady_microseconds(void);
int64_t steady_ms(void);

/* A condition whose deadlines are by steady_ms. The wait is false once that has passed. */
void condition_init(pthread_cond_t *condition);
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline);

#endif
