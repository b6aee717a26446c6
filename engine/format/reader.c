/* Reads a file of several puzzles, one entry at a time.
 *
 * The whole text is tried as one puzzle first, so that whatever hashi_read takes means the same
 * here. Only if that fails is it cut into entries. If none of those can be read either, the file
 * is refused once, and not for each of its pieces.
 */
#include <stdlib.h>

#include "engine/format/entries.h"
#include "engine/format/read.h"

struct hashi_reader {
    char *text;
    hashi_json_reader *read_json;
    hashi_puzzle *only_puzzle; /* the whole text as one puzzle, until it is handed over; or NULL */
    struct entries entries;
    int remaining;
    hashi_status refusal_status; /* of the whole file; HASHI_OK if any entry can be read */
    hashi_error refusal;
};

static hashi_status try_entry(const hashi_reader *reader, struct passage entry, hashi_error *error)
{
    hashi_puzzle *puzzle;
    hashi_status status = hashi_read_lines(entry, reader->read_json, &puzzle, error);
    hashi_puzzle_free(puzzle);
    return status;
}

/* Pieces of a text in an unknown format may pass for puzzles. So that refusal stands, unless every
 * entry can be read. Returns the status of the file. */
static hashi_status try_all_entries(const hashi_reader *reader, struct entries *entries)
{
    for (struct passage entry; hashi_take_entry(entries, &entry);) {
        hashi_status status = try_entry(reader, entry, NULL);
        if (status != HASHI_OK)
            return status == HASHI_NO_MEMORY ? status : reader->refusal_status;
    }
    return HASHI_OK;
}

/* Reads entries until one is a puzzle. If none is, the first one's refusal is that of the file. */
static hashi_status find_readable_entry(hashi_reader *reader, struct entries *entries)
{
    struct passage entry;
    hashi_take_entry(entries, &entry);
    hashi_status first = try_entry(reader, entry, &reader->refusal), status = first;
    while (status != HASHI_OK && status != HASHI_NO_MEMORY) {
        if (!hashi_take_entry(entries, &entry))
            return first;
        status = try_entry(reader, entry, NULL);
    }
    return status;
}

/* Given that the whole text is refused as one puzzle. False if memory ran out. */
static bool survey_entries(hashi_reader *reader)
{
    struct entries entries = reader->entries;
    reader->refusal_status = hashi_error_code(&reader->refusal) == ERROR_UNKNOWN_FORMAT
                                 ? try_all_entries(reader, &entries)
                                 : find_readable_entry(reader, &entries);
    for (struct passage entry;
         reader->refusal_status == HASHI_OK && hashi_take_entry(&entries, &entry);)
        continue;
    reader->remaining = reader->refusal_status == HASHI_OK ? entries.taken : 1;
    return reader->refusal_status != HASHI_NO_MEMORY && !entries.out_of_memory;
}

static hashi_status open_text(hashi_reader *reader, const void *bytes, size_t size,
                              hashi_error *error)
{
    struct passage *lines = &reader->entries.lines;
    hashi_status status = hashi_prepare_text(bytes, size, &reader->text, lines, error);
    if (status != HASHI_OK)
        return status;
    reader->refusal_status =
        hashi_read_lines(*lines, reader->read_json, &reader->only_puzzle, &reader->refusal);
    if (reader->only_puzzle)
        reader->remaining = 1;
    else if (reader->refusal_status == HASHI_NO_MEMORY || !survey_entries(reader))
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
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

hashi_status hashi_reader_next(hashi_reader *reader, hashi_puzzle **puzzle, int *line,
                               hashi_error *error)
{
    *puzzle = reader->only_puzzle;
    reader->only_puzzle = NULL;
    if (reader->remaining == 0)
        return REFUSE(error, HASHI_INVALID, 0, ERROR_EMPTY);
    reader->remaining--;
    struct passage entry = reader->entries.lines;
    bool is_whole = *puzzle || reader->refusal_status != HASHI_OK;
    if (!is_whole)
        hashi_take_entry(&reader->entries, &entry);
    if (line)
        *line = hashi_first_line(entry);
    if (reader->entries.out_of_memory) {
        reader->remaining = 0;
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    }
    if (!is_whole)
        return hashi_read_lines(entry, reader->read_json, puzzle, error);
    if (error && !*puzzle)
        *error = reader->refusal;
    return reader->refusal_status;
}
