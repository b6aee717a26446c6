/* What the service's threads have in common. */
#ifndef SERVER_WORK_THREAD_H
#define SERVER_WORK_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* The thread leaves the signals that stop the program to the main one. False on failure. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* Names the calling thread. One in the background gives way to the others from then on. */
void thread_introduce(const char *name, bool background);

/* A clock that never steps, for deadlines and durations. */
int64_t steady_microseconds(void);

#endif
