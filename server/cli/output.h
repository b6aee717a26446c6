/* What commands print on standard output: puzzles, JSON, and paragraphs of text. */
#ifndef SERVER_CLI_OUTPUT_H
#define SERVER_CLI_OUTPUT_H

#include <jansson.h>

#include "engine/hashi.h"

/* Fails only if memory ran out. */
hashi_status print_puzzle(const hashi_puzzle *puzzle, const uint8_t *board, hashi_format format);

/* Prints it on one line, and frees it. A NULL json means that memory ran out. */
hashi_status print_json(json_t *json);

/* Prints one of the engine's messages: wrapped for a terminal, and as one line for a file or a
 * pipe. It does not end the line. */
void print_message(const char *message);

/* Text of our own, wrapped at spaces to 80 columns. */
struct paragraph {
    int indent;
    int column; /* starts as 0 */
};

void paragraph_add(struct paragraph *paragraph, const char *text); /* "\n" ends a line */

/* Adds text that must not be broken across lines. */
void paragraph_add_phrase(struct paragraph *paragraph, const char *text, size_t size);
void paragraph_end_line(struct paragraph *paragraph);

#endif
