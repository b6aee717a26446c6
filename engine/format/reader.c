/* Reads a file of several puzzles, one entry at a time.
 *
 * The whole text is tried as one puzzle first, so that whatever hashi_read takes means the same
 * here. Only if that fails is it cut into entries.
 */
#include <stdlib.h>

#include "engine/format/entries.h"

struct hashi_reader {
    char *text;
    hashi_json_reader *read_json;
    hashi_puzzle *only_puzzle; /* the whole text as one puzzle, until it is handed over; or NULL */
    struct entries entries;
    int remaining;
};

static int count_entries(struct entries entries)
{
    int count = 0;
    for (struct passage entry; hashi_take_entry(&entries, &entry);)
        count++;
    return count;
}

static hashi_status open_text(hashi_reader *reader, const void *bytes, size_t size,
                              hashi_error *error)
{
    struct passage *lines = &reader->entries.lines;
    hashi_status status = hashi_prepare_text(bytes, size, &reader->text, lines, error);
    if (status != HASHI_OK)
        return status;
    status = hashi_read_lines(*lines, reader->read_json, &reader->only_puzzle, NULL);
    if (status == HASHI_NO_MEMORY)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    reader->remaining = status == HASHI_OK ? 1 : count_entries(reader->entries);
    return HASHI_OK;
}

hashi_status hashi_reader_new(const void *bytes, size_t size, hashi_json_reader *read_json,
                              hashi_reader **reader, hashi_error *error)
{
    *reader = calloc(1, sizeof **reader);
    if (!*reader)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    (*reader)->read_json = read_json;
    hashi_status status = open_text(*reader, bytes, size, error);
    if (status != HASHI_OK) {
        hashi_reader_free(*reader);
        *reader = NULL;
    }
    return status;
}

void hashi_reader_free(hashi_reader *reader)
{
    if (!reader)
        return;
    hashi_puzzle_free(reader->only_puzzle);
    free(reader->text);
    free(reader);
}

int hashi_reader_remaining(const hashi_reader *reader)
{
    return reader->remaining;
}

static int first_line(struct passage lines)
{
    struct passage first;
    return hashi_take_filled_line(&lines, &first) ? first.line : 0;
}

hashi_status hashi_reader_next(hashi_reader *reader, hashi_puzzle **puzzle, int *line,
                               hashi_error *error)
{
    *puzzle = reader->only_puzzle;
    reader->only_puzzle = NULL;
    if (reader->remaining == 0)
        return REFUSE(error, HASHI_INVALID, 0, ERROR_EMPTY);
    reader->remaining--;
    struct passage entry = reader->entries.lines;
    if (!*puzzle)
        hashi_take_entry(&reader->entries, &entry);
    if (line)
        *line = first_line(entry);
    return *puzzle ? HASHI_OK : hashi_read_lines(entry, reader->read_json, puzzle, error);
}
