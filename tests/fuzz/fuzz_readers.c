/* Any bytes, read as one puzzle and as a file of many. What is read must come back the same from
 * each format, and what is refused must have a message that is fit to show. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "server/wire/puzzle.h"
#include "server/wire/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const char *claim)
{
    if (holds)
        return;
    fprintf(stderr, "Broken: %s\n", claim);
    abort();
}

static void check_error(const hashi_error *error)
{
    const uint8_t *text = (const uint8_t *)error->message;
    size_t length = strlen(error->message);
    require(length > 0 && length < sizeof error->message - 1, "a message is whole");
    require(error->line >= 0, "a line is not negative");
    char *sentence = hashi_explain_error(error, HASHI_JAPANESE);
    require(sentence != NULL, "every error can be explained to a player");
    free(sentence);
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate(text, -1, &character);
        require(size > 0, "a message is valid UTF-8");
        require(utf8proc_category(character) != UTF8PROC_CATEGORY_CC, "a message has no controls");
        text += size;
    }
}

static bool are_equal(const hashi_puzzle *one, const hashi_puzzle *other)
{
    bool equal = hashi_width(one) == hashi_width(other) &&
                 hashi_height(one) == hashi_height(other) &&
                 hashi_island_count(one) == hashi_island_count(other);
    for (int i = 0; equal && i < hashi_island_count(one); i++) {
        hashi_island a = hashi_island_at(one, i), b = hashi_island_at(other, i);
        equal = a.x == b.x && a.y == b.y && a.clue == b.clue;
    }
    return equal;
}

/* Takes over text. */
static void check_read_back(const hashi_puzzle *puzzle, char *text)
{
    hashi_puzzle *again;
    require(wire_read_puzzle(text, strlen(text), &again, NULL) == HASHI_OK, "our output is read");
    require(are_equal(puzzle, again), "a puzzle comes back the same");
    hashi_puzzle_free(again);
    free(text);
}

/* Trying every format on every input would halve the rate, so the caller's number picks one. */
static void check_output(const hashi_puzzle *puzzle, size_t choice)
{
    enum { AS_JSON = HASHI_FORMAT_DRAWING + 1, CHOICES };
    int format = (int)(choice % CHOICES);
    if (format == AS_JSON) {
        json_t *json = wire_puzzle(puzzle);
        check_read_back(puzzle, json_dumps(json, 0));
        json_decref(json);
    } else if (format == HASHI_FORMAT_SVG || format == HASHI_FORMAT_DRAWING) {
        uint8_t board[HASHI_MAX_LINKS];
        memset(board, HASHI_MAX_BRIDGES, sizeof board);
        free(hashi_write(puzzle, board, (hashi_format)format));
    } else {
        check_read_back(puzzle, hashi_write(puzzle, NULL, (hashi_format)format));
    }
}

static void check_entries(hashi_reader *reader, size_t size)
{
    require((size_t)hashi_reader_remaining(reader) <= size + 1, "each entry takes some text");
    while (hashi_reader_remaining(reader) > 0) {
        hashi_puzzle *puzzle;
        hashi_error error = {0};
        if (hashi_reader_next(reader, &puzzle, NULL, &error) != HASHI_OK)
            check_error(&error);
        hashi_puzzle_free(puzzle);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hashi_puzzle *puzzle;
    hashi_error error = {0};
    if (wire_read_puzzle(data, size, &puzzle, &error) == HASHI_OK)
        check_output(puzzle, size);
    else
        check_error(&error);
    hashi_reader *reader;
    if (hashi_reader_new(data, size, wire_read_json, &reader, NULL) == HASHI_OK)
        check_entries(reader, size);
    hashi_reader_free(reader);
    hashi_puzzle_free(puzzle);
    return 0;
}
