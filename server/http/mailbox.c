#include "server/http/mailbox.h"

#include <sys/eventfd.h>
#include <unistd.h>

bool mailbox_init(struct mailbox *mailbox)
{
    atomic_init(&mailbox->newest, NULL);
    pthread_rwlock_init(&mailbox->posting, NULL);
    mailbox->wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return mailbox->wakeup >= 0;
}

void mailbox_destroy(struct mailbox *mailbox)
{
    /* A callback can run, and the loop end, while its sender is still in mailbox_post. */
    pthread_rwlock_wrlock(&mailbox->posting);
    pthread_rwlock_unlock(&mailbox->posting);
    pthread_rwlock_destroy(&mailbox->posting);
    if (mailbox->wakeup >= 0)
        close(mailbox->wakeup);
}

void mailbox_post(struct mailbox *mailbox, struct callback *callback)
{
    pthread_rwlock_rdlock(&mailbox->posting);
    struct callback *before = mailbox->newest;
    do
        callback->next = before;
    while (!atomic_compare_exchange_weak(&mailbox->newest, &before, callback));
    if (!before)
        eventfd_write(mailbox->wakeup, 1);
    pthread_rwlock_unlock(&mailbox->posting);
}

void mailbox_run_all(struct mailbox *mailbox)
{
    struct callback *oldest = NULL, *next;
    for (struct callback *callback = atomic_exchange(&mailbox->newest, NULL); callback;
         callback = next) {
        next = callback->next;
        callback->next = oldest;
        oldest = callback;
    }
    for (struct callback *callback = oldest; callback; callback = next) {
        next = callback->next;
        callback->run(callback->context);
    }
}
