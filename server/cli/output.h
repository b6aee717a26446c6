/* Puzzles and JSON on standard output. Each fails only if memory ran out. */
#ifndef SERVER_CLI_PRINT_H
#define SERVER_CLI_PRINT_H

#include <jansson.h>

#include "engine/hashi.h"

hashi_status print_puzzle(const hashi_puzzle *puzzle, const uint8_t *board, hashi_format format);

/* On one line. Takes over json, which may be NULL. */
hashi_status print_json(json_t *json);

#endif
