#include "server/cli/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/cli/terminal.h"
#include "server/http/json_text.h"

enum { PAGE_WIDTH = 80 };

static hashi_status print_and_free(char *text, const char *ending)
{
    if (!text)
        return HASHI_NO_MEMORY;
    print_text(text);
    print_text(ending);
    free(text);
    return HASHI_OK;
}

hashi_status print_puzzle(const hashi_puzzle *puzzle, const uint8_t *board, hashi_format format)
{
    return print_and_free(hashi_write(puzzle, board, format), "");
}

hashi_status print_json(json_t *json)
{
    char *text = compact_json(json, NULL);
    json_decref(json);
    return print_and_free(text, "\n");
}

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

void print_message(const char *message)
{
    if (isatty(STDOUT_FILENO))
        paragraph_add(&(struct paragraph){0}, message);
    else
        print_text(message);
}
