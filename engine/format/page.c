#include "engine/format/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

/* There is always room for a NUL after the text. */
char *hashi_page_extend(struct page *page, size_t size)
{
    if (!page->failed && page->length + size >= page->capacity) {
        page->capacity = 2 * (page->length + size) + FIRST_CAPACITY;
        char *text = realloc(page->text, page->capacity);
        page->failed = !text;
        page->text = text ? text : page->text;
    }
    if (page->failed)
        return NULL;
    page->length += size;
    return page->text + page->length - size;
}

void hashi_page_add(struct page *page, const char *text)
{
    size_t size = strlen(text);
    char *room = hashi_page_extend(page, size);
    if (room)
        memcpy(room, text, size + 1);
}

void hashi_page_put(struct page *page, char c)
{
    char *room = hashi_page_extend(page, 1);
    if (room)
        *room = c;
}

void hashi_page_print(struct page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = hashi_page_extend(page, size);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, size + 1, format, arguments);
    va_end(arguments);
}

char *hashi_page_finish(struct page *page)
{
    hashi_page_put(page, '\0');
    if (!page->failed)
        return page->text;
    free(page->text);
    return NULL;
}
