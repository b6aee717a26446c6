/* Where a finished PDF goes: a file, which appears whole or not at all, or "-" for standard output.
 * Each function returns NULL, or else the static cause of its failure. */
#ifndef SERVER_CLI_BOOK_DESTINATION_H
#define SERVER_CLI_BOOK_DESTINATION_H

#include <stdio.h>

/* Refuses a terminal, a folder that cannot be written to, and a file that holds anything but a PDF,
 * since that may be the puzzles themselves. */
const char *destination_check(const char *path);

/* Copies all of pdf there. */
const char *destination_write(const char *path, FILE *pdf);

#endif
