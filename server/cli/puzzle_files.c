#include "server/cli/puzzle_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/cli/entries.h"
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

static enum visit_result visit_entry(struct walk *walk, struct found_puzzle found,
                                     struct passage entry)
{
    hashi_puzzle *puzzle;
    hashi_error error;
    struct passage rest = entry, first = {0};
    found.line = hashi_take_filled_line(&rest, &first) ? first.line : 0;
    if (wire_read_lines(entry, &puzzle, &error) != HASHI_OK) {
        found.line = error.line > 0 ? error.line : found.line;
        return refuse_puzzle(&found, error.message);
    }
    found.puzzle = puzzle;
    found.first = walk->visits++ == 0;
    enum visit_result result = walk->visit(&found, walk->context);
    hashi_puzzle_free(puzzle);
    return result;
}

static long long count_entries(struct passage lines, long long most)
{
    struct entries entries = {.lines = lines};
    struct passage entry;
    long long count = 0;
    while (count < most && entries_take(&entries, &entry))
        count++;
    return count;
}

static void walk_text(struct walk *walk, struct found_puzzle found, struct passage lines)
{
    struct progress progress = progress_start(walk->label, 0);
    if (progress.visible)
        progress.total = count_entries(lines, LLONG_MAX);
    found.alone = walk->has_one_file && count_entries(lines, 2) == 1;
    struct entries entries = {.lines = lines};
    for (struct passage entry; walk->worst != VISIT_FATAL && entries_take(&entries, &entry);) {
        note_result(walk, visit_entry(walk, found, entry));
        progress_advance(&progress, 1);
    }
    progress_finish(&progress);
}

/* On success the caller frees *text. */
static bool load(const char *path, struct found_puzzle *found, char **text, struct passage *lines)
{
    bool is_input = strcmp(path, "-") == 0;
    struct contents contents = {0};
    hashi_error error = {0};
    int failure = is_input ? read_stream(stdin, &contents) : read_file(path, &contents);
    bool loaded = !failure && hashi_prepare_text(contents.bytes, contents.size, text, lines,
                                                 &error) == HASHI_OK;
    free(contents.bytes);
    *found = (struct found_puzzle){.file = is_input ? "stdin" : path, .line = error.line};
    if (failure == EFBIG)
        complain("%s: the file is too large; the limit is %d MiB", found->file,
                 MAX_FILE_SIZE / MEBIBYTE);
    else if (!loaded)
        refuse_puzzle(found, failure ? strerror(failure) : error.message);
    return loaded;
}

static void walk_file(struct walk *walk, const char *path)
{
    struct found_puzzle found;
    struct passage lines;
    char *text;
    if (!load(path, &found, &text, &lines)) {
        note_result(walk, VISIT_FAILED);
        return;
    }
    walk_text(walk, found, lines);
    free(text);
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
