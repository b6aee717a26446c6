/* Code points to and from UTF-8. */
#ifndef ENGINE_FORMAT_UTF8_H
#define ENGINE_FORMAT_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { NOT_UTF8 = -1, FIRST_NON_ASCII = 0x80 };

bool hashi_is_code_point(uint32_t value); /* in Unicode's range, and not a surrogate */

/* Takes one character from *cursor, which is before end. Where the bytes are malformed it takes
 * one, and returns NOT_UTF8. */
int32_t hashi_utf8_take(const char **cursor, const char *end);

/* Writes up to four bytes, and returns their end. */
char *hashi_utf8_put(char *out, int32_t code_point);

#endif
