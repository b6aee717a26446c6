/* Reads the values of header fields. */
#ifndef SERVER_HTTP_FIELD_H
#define SERVER_HTTP_FIELD_H

#include <stdbool.h>
#include <stddef.h>

/* A piece of a longer text. */
struct span {
    const char *start;
    size_t size;
};

/* Takes the next item, without its spaces, off a list that is split by commas; false at the end.
 * A NULL list is empty. */
bool field_next_item(const char **list, struct span *item);

/* Whether an If-None-Match names that strong tag, by the weak comparison (RFC 9110, 13.1.2). */
bool field_names_tag(const char *if_none_match, const char *tag);

/* Whether an Accept-Encoding allows gzip. */
bool field_accepts_gzip(const char *accept_encoding);

/* Whether a Host is well formed (RFC 9110, 7.2). It may be empty. */
bool field_is_host(const char *host);

#endif
