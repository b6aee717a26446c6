/* Text that grows as it is written. Once memory runs out, writing does nothing, and the end
 * reports it. A zeroed buffer is empty. */
#ifndef ENGINE_FORMAT_BUFFER_H
#define ENGINE_FORMAT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

struct buffer {
    char *text;
    size_t length, capacity;
    bool failed;
};

/* Adds size bytes for the caller to fill, until the next write; NULL if memory ran out. */
char *hashi_buffer_extend(struct buffer *buffer, size_t size);

void hashi_buffer_add(struct buffer *buffer, const char *text);
void hashi_buffer_put(struct buffer *buffer, char c);
__attribute__((format(printf, 2, 3))) void hashi_buffer_print(struct buffer *buffer,
                                                              const char *format, ...);

/* The text, which the caller frees with free(); NULL if memory ran out. */
char *hashi_buffer_finish(struct buffer *buffer);

#endif
