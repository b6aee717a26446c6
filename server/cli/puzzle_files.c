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

static int first_line(struct passage lines)
{
    struct passage first;
    return hashi_take_filled_line(&lines, &first) ? first.line : 0;
}

/* Takes over puzzle. */
static void visit_puzzle(struct walk *walk, struct found_puzzle found, hashi_puzzle *puzzle)
{
    found.puzzle = puzzle;
    found.first = walk->visits++ == 0;
    note_result(walk, walk->visit(&found, walk->context));
    hashi_puzzle_free(puzzle);
}

static void visit_entry(struct walk *walk, struct found_puzzle found, struct passage entry)
{
    hashi_puzzle *puzzle;
    hashi_error error = {0};
    hashi_status status = wire_read_lines(entry, &puzzle, &error);
    found.line = error.line > 0 ? error.line : first_line(entry);
    if (status == HASHI_OK)
        visit_puzzle(walk, found, puzzle);
    else
        note_result(walk, refuse_puzzle(&found, error.message));
}

static long long count_entries(struct passage lines)
{
    struct entries entries = {.lines = lines};
    long long count = 0;
    for (struct passage entry; entries_take(&entries, &entry);)
        count++;
    return count;
}

static void walk_entries(struct walk *walk, struct found_puzzle found, struct passage lines)
{
    struct progress progress = progress_start(walk->label, 0);
    if (progress.visible)
        progress.total = count_entries(lines);
    struct entries entries = {.lines = lines};
    for (struct passage entry; walk->worst != VISIT_FATAL && entries_take(&entries, &entry);) {
        visit_entry(walk, found, entry);
        progress_advance(&progress, 1);
    }
    progress_finish(&progress);
}

/* The whole text is tried first, so that a file which a route takes means the same here. */
static void walk_text(struct walk *walk, struct found_puzzle found, struct passage lines)
{
    hashi_puzzle *puzzle;
    if (wire_read_lines(lines, &puzzle, NULL) != HASHI_OK) {
        walk_entries(walk, found, lines);
        return;
    }
    found.line = first_line(lines);
    found.alone = walk->has_one_file;
    visit_puzzle(walk, found, puzzle);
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
