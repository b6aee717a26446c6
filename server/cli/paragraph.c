#include "server/cli/paragraph.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 80 };

void paragraph_end_line(struct paragraph *paragraph)
{
    putchar('\n');
    paragraph->column = 0;
}

/* Bytes stand for columns, so a line with other than ASCII may end a little early. */
void paragraph_add_phrase(struct paragraph *paragraph, const char *text, size_t size)
{
    int length = (int)size;
    if (paragraph->column > 0 && paragraph->column + 1 + length > PAGE_WIDTH)
        paragraph_end_line(paragraph);
    int gap = paragraph->column > 0 ? 1 : paragraph->indent;
    printf("%*s%.*s", gap, "", length, text);
    paragraph->column += gap + length;
}

void paragraph_add(struct paragraph *paragraph, const char *text)
{
    while (*text) {
        size_t size = strcspn(text, " \n");
        if (size > 0)
            paragraph_add_phrase(paragraph, text, size);
        else if (*text == '\n')
            paragraph_end_line(paragraph);
        text += size > 0 ? size : 1;
    }
}
