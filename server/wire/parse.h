/* The one way in which JSON from outside is parsed. */
#ifndef SERVER_WIRE_PARSE_H
#define SERVER_WIRE_PARSE_H

#include <jansson.h>

#include "engine/hashi.h"

enum { WIRE_MAX_NESTING = 32 };

/* Parses one JSON value of any type, with or without a byte-order mark, into a new reference.
 * HASHI_INVALID for bad syntax, a key given twice, or nesting past the limit: the error then has
 * the line, and its message starts with the column, as in "invalid JSON at column 7: ...". */
hashi_status wire_parse(const void *bytes, size_t size, json_t **value, hashi_error *error);

/* Whether a reader's error is one of wire_parse. */
bool wire_is_unreadable(const hashi_error *error);

/* How many arrays and objects are left open at the end of a piece of JSON that starts outside a
 * string; negative if it closes more than it opens. */
int wire_nesting_change(const char *text, size_t size);

#endif
