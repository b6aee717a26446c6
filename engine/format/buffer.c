#include "engine/format/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

/* There is always room for a NUL after the text. */
char *hashi_buffer_extend(struct buffer *buffer, size_t size)
{
    if (!buffer->failed && buffer->length + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + size) + FIRST_CAPACITY;
        char *text = realloc(buffer->text, buffer->capacity);
        buffer->failed = !text;
        buffer->text = text ? text : buffer->text;
    }
    if (buffer->failed)
        return NULL;
    buffer->length += size;
    return buffer->text + buffer->length - size;
}

void hashi_buffer_add(struct buffer *buffer, const char *text)
{
    size_t size = strlen(text);
    char *room = hashi_buffer_extend(buffer, size);
    if (room)
        memcpy(room, text, size + 1);
}

void hashi_buffer_put(struct buffer *buffer, char c)
{
    char *room = hashi_buffer_extend(buffer, 1);
    if (room)
        *room = c;
}

void hashi_buffer_print(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = hashi_buffer_extend(buffer, size);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, size + 1, format, arguments);
    va_end(arguments);
}

char *hashi_buffer_finish(struct buffer *buffer)
{
    hashi_buffer_put(buffer, '\0');
    if (!buffer->failed)
        return buffer->text;
    free(buffer->text);
    return NULL;
}
