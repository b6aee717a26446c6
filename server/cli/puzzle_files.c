#include "server/cli/puzzle_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/cli/progress.h"
#include "server/cli/terminal.h"
#include "server/wire/read.h"

enum { MEBIBYTE = 1 << 20, MAX_FILE_SIZE = 256 * MEBIBYTE, FIRST_READ_SIZE = 1 << 16 };

struct walk {
    enum visit_result (*visit)(const struct found_puzzle *found, void *context);
    void *context;
    const char *label;
    bool has_one_file;
    enum visit_result worst;
    long long visits;
};

struct contents {
    char *bytes;
    size_t size;
};

/* Returns 0 or an errno. The caller frees the bytes in any case. */
static int read_stream(FILE *stream, struct contents *contents)
{
    for (size_t capacity = FIRST_READ_SIZE; contents->size <= MAX_FILE_SIZE; capacity *= 2) {
        capacity = capacity < MAX_FILE_SIZE ? capacity : MAX_FILE_SIZE + 1;
        char *bytes = realloc(contents->bytes, capacity);
        if (!bytes)
            return ENOMEM;
        contents->bytes = bytes;
        contents->size += fread(bytes + contents->size, 1, capacity - contents->size, stream);
        if (contents->size < capacity)
            return ferror(stream) ? errno : 0;
    }
    return EFBIG;
}

static int read_file(const char *path, struct contents *contents)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno;
    int failure = read_stream(stream, contents);
    fclose(stream);
    return failure;
}

void print_origin(const struct found_puzzle *found)
{
    if (!found->first)
        print_text("\n");
    if (!found->alone)
        print_line("%s:%d", found->file, found->line);
}

enum visit_result refuse_puzzle(const struct found_puzzle *found, const char *cause)
{
    if (found->line > 0)
        complain("%s:%d: %s", found->file, found->line, cause);
    else
        complain("%s: %s", found->file, cause);
    return VISIT_FAILED;
}

static void note_result(struct walk *walk, enum visit_result result)
{
    if (output_failed())
        result = VISIT_FATAL;
    if (result > walk->worst)
        walk->worst = result;
}

static void visit_next(struct walk *walk, struct found_puzzle found, hashi_reader *reader)
{
    hashi_puzzle *puzzle;
    hashi_error error;
    if (hashi_reader_next(reader, &puzzle, &found.line, &error) != HASHI_OK) {
        found.line = error.line > 0 ? error.line : found.line;
        note_result(walk, refuse_puzzle(&found, error.message));
        return;
    }
    found.puzzle = puzzle;
    found.first = walk->visits++ == 0;
    note_result(walk, walk->visit(&found, walk->context));
    hashi_puzzle_free(puzzle);
}

/* Reports why a file cannot be read, and then returns NULL. The caller frees the reader. */
static hashi_reader *open_file(const char *path, struct found_puzzle *found)
{
    bool is_input = strcmp(path, "-") == 0;
    struct contents contents = {0};
    hashi_reader *reader = NULL;
    hashi_error error = {0};
    int failure = is_input ? read_stream(stdin, &contents) : read_file(path, &contents);
    if (!failure)
        hashi_reader_new(contents.bytes, contents.size, wire_read_json, &reader, &error);
    free(contents.bytes);
    *found = (struct found_puzzle){.file = is_input ? "stdin" : path, .line = error.line};
    if (failure == EFBIG)
        complain("%s: the file is too large; the limit is %d MiB", found->file,
                 MAX_FILE_SIZE / MEBIBYTE);
    else if (!reader)
        refuse_puzzle(found, failure ? strerror(failure) : error.message);
    return reader;
}

static void walk_file(struct walk *walk, const char *path)
{
    struct found_puzzle found;
    hashi_reader *reader = open_file(path, &found);
    if (!reader) {
        note_result(walk, VISIT_FAILED);
        return;
    }
    int count = hashi_reader_remaining(reader);
    found.alone = walk->has_one_file && count == 1;
    if (count == 1) {
        visit_next(walk, found, reader);
    } else {
        struct progress progress = progress_start(walk->label, count);
        while (walk->worst != VISIT_FATAL && hashi_reader_remaining(reader) > 0) {
            visit_next(walk, found, reader);
            progress_advance(&progress, 1);
        }
        progress_finish(&progress);
    }
    hashi_reader_free(reader);
}

enum exit_status puzzle_files_walk(const struct invocation *invocation, const char *label,
                                   enum visit_result (*visit)(const struct found_puzzle *found,
                                                              void *context),
                                   void *context)
{
    struct walk walk = {visit, context, label, invocation->operand_count <= 1, VISIT_DONE, 0};
    if (invocation->operand_count == 0)
        walk_file(&walk, "-");
    for (int i = 0; i < invocation->operand_count && walk.worst != VISIT_FATAL; i++)
        walk_file(&walk, invocation->operands[i]);
    return walk.worst == VISIT_DONE ? EXIT_DONE : EXIT_FAILED;
}
