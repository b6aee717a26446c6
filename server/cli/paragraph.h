/* Text of our own on standard output, wrapped at spaces to 80 columns. */
#ifndef SERVER_CLI_PARAGRAPH_H
#define SERVER_CLI_PARAGRAPH_H

#include <stddef.h>

struct paragraph {
    int indent;
    int column; /* starts as 0 */
};

void paragraph_add(struct paragraph *paragraph, const char *text); /* "\n" ends a line */
void paragraph_add_phrase(struct paragraph *paragraph, const char *text,
                          size_t size); /* unbroken */
void paragraph_end_line(struct paragraph *paragraph);

#endif
