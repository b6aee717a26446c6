/* The streams are temporary files and not pipes, so no amount of output can block either side. */
#include "tests/support/service/program.h"

#include <check.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_STRINGS = 1024, STREAM_COUNT = 3 };

extern char **environ;

struct string_list {
    char *items[MAX_STRINGS + 1];
    int count;
};

static void add_string(struct string_list *list, const char *item)
{
    if (list->count == MAX_STRINGS)
        ck_abort_msg("too many arguments or variables");
    list->items[list->count++] = (char *)item;
}

static void add_strings(struct string_list *list, const char *const *items)
{
    for (; items && *items; items++)
        add_string(list, *items);
}

static char *contents_of(FILE *file)
{
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    size_t size = ftell(file);
    char *text = calloc(size + 1, 1);
    ck_assert_ptr_nonnull(text);
    rewind(file);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    return text;
}

static int spawn_and_wait(const struct program_call *call, FILE *const *streams)
{
    const char *program = getenv("GADOJI_PROGRAM");
    ck_assert_msg(program, "GADOJI_PROGRAM must name the program; 'make test' sets it");
    struct string_list arguments = {0}, environment = {0};
    add_string(&arguments, program);
    add_strings(&arguments, call->arguments);
    add_strings(&environment, call->environment);
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "GADOJI_", strlen("GADOJI_")) != 0)
            add_string(&environment, *variable);

    posix_spawn_file_actions_t actions;
    ck_assert_int_eq(posix_spawn_file_actions_init(&actions), 0);
    for (int i = 0; i < STREAM_COUNT; i++)
        ck_assert_int_eq(posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i), 0);
    pid_t child;
    int failure = posix_spawn(&child, program, &actions, NULL, arguments.items, environment.items);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert_msg(!failure, "cannot run %s: %s", program, strerror(failure));
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

struct program_result program_run(struct program_call call)
{
    FILE *streams[STREAM_COUNT] = {
        tmpfile(), call.output_path ? fopen(call.output_path, "w") : tmpfile(), tmpfile()};
    for (int i = 0; i < STREAM_COUNT; i++)
        ck_assert_ptr_nonnull(streams[i]);
    if (call.input) {
        size_t size = call.input_size ? call.input_size : strlen(call.input);
        ck_assert_uint_eq(fwrite(call.input, 1, size, streams[STDIN_FILENO]), size);
        rewind(streams[STDIN_FILENO]);
    }
    int status = spawn_and_wait(&call, streams);
    struct program_result result = {
        .status = WEXITSTATUS(status),
        .out = call.output_path ? strdup("") : contents_of(streams[STDOUT_FILENO]),
        .err = contents_of(streams[STDERR_FILENO]),
    };
    for (int i = 0; i < STREAM_COUNT; i++)
        fclose(streams[i]);
    /* A sanitizer exits with 1, as a command that failed does. */
    ck_assert_msg(WIFEXITED(status) && !strstr(result.err, "Sanitizer") &&
                      !strstr(result.err, "runtime error:"),
                  "the program crashed: %.2000s", result.err);
    return result;
}

void program_result_free(struct program_result *result)
{
    free(result->out);
    free(result->err);
}

void assert_program(struct program_result result, int status, const char *out, const char *err)
{
    ck_assert_msg(result.status == status && strstr(result.out, out) && strstr(result.err, err),
                  "status %d\nstandard output: %.1500s\nstandard error: %.1500s", result.status,
                  result.out, result.err);
    program_result_free(&result);
}
