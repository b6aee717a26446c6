#include "server/http/mailbox.h"

#include <sys/eventfd.h>
#include <unistd.h>

bool mailbox_init(struct mailbox *mailbox)
{
    atomic_init(&mailbox->newest, NULL);
    pthread_rwlock_init(&mailbox->posting, NULL);
    mailbox->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return mailbox->bell >= 0;
}

void mailbox_destroy(struct mailbox *mailbox)
{
    /* A letter can be opened, and the loop end, before its sender has rung the bell. */
    pthread_rwlock_wrlock(&mailbox->posting);
    pthread_rwlock_unlock(&mailbox->posting);
    pthread_rwlock_destroy(&mailbox->posting);
    if (mailbox->bell >= 0)
        close(mailbox->bell);
}

void mailbox_post(struct mailbox *mailbox, struct letter *letter)
{
    pthread_rwlock_rdlock(&mailbox->posting);
    struct letter *before = mailbox->newest;
    do
        letter->next = before;
    while (!atomic_compare_exchange_weak(&mailbox->newest, &before, letter));
    if (!before)
        eventfd_write(mailbox->bell, 1);
    pthread_rwlock_unlock(&mailbox->posting);
}

void mailbox_open_all(struct mailbox *mailbox)
{
    struct letter *oldest = NULL, *next;
    for (struct letter *letter = atomic_exchange(&mailbox->newest, NULL); letter; letter = next) {
        next = letter->next;
        letter->next = oldest;
        oldest = letter;
    }
    for (struct letter *letter = oldest; letter; letter = next) {
        next = letter->next;
        letter->open(letter->subject);
    }
}
