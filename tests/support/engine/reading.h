/* Assertions on what wire_read_puzzle makes of some bytes. */
#ifndef TESTS_SUPPORT_ENGINE_READING_H
#define TESTS_SUPPORT_ENGINE_READING_H

#include "engine/hashi.h"

/* A text, and the rows that it must give, as puzzle_of takes them. */
struct reading {
    const char *text, *rows;
};

/* A text, and how it must be refused; cause is a part of the message. */
struct refusal {
    const char *text;
    hashi_status status;
    int line;
    const char *cause;
};

void assert_same_puzzle(const hashi_puzzle *actual, const hashi_puzzle *expected);
void assert_bytes_read(const void *bytes, size_t size, const char *rows);
void assert_read(struct reading reading);
void assert_refused(struct refusal refusal);

#endif
