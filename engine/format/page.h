/* Text that grows as it is written. Once memory runs out, writing does nothing, and the end
 * reports it. A zeroed page is empty. */
#ifndef ENGINE_FORMAT_PAGE_H
#define ENGINE_FORMAT_PAGE_H

#include <stdbool.h>
#include <stddef.h>

struct page {
    char *text;
    size_t length, capacity;
    bool failed;
};

/* Adds size bytes for the caller to fill, until the next write; NULL if memory ran out. */
char *hashi_page_extend(struct page *page, size_t size);

void hashi_page_add(struct page *page, const char *text);
void hashi_page_put(struct page *page, char c);
__attribute__((format(printf, 2, 3))) void hashi_page_print(struct page *page, const char *format,
                                                            ...);

/* The text, which the caller frees with free(); NULL if memory ran out. */
char *hashi_page_finish(struct page *page);

#endif
