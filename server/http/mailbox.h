/* How other threads ask an event loop to do something. Posting allocates nothing, waits for
 * nothing, and makes a system call only for the first letter of a batch. */
#ifndef SERVER_HTTP_MAILBOX_H
#define SERVER_HTTP_MAILBOX_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Lives in whatever it is about, and may be posted again once it has been opened. */
struct letter {
    void (*open)(void *subject);
    void *subject;
    struct letter *next;
};

struct mailbox {
    int bell; /* an eventfd that is never read, so it is to be watched by its edges */
    _Atomic(struct letter *) newest;
    pthread_rwlock_t posting;
};

bool mailbox_init(struct mailbox *mailbox); /* to be destroyed even if it fails */
void mailbox_destroy(struct mailbox *mailbox);

void mailbox_post(struct mailbox *mailbox, struct letter *letter);
void mailbox_open_all(struct mailbox *mailbox); /* in the order of their posting */

#endif
