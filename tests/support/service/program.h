/* Runs the program that GADOJI_PROGRAM names, to its end. Any trouble in doing so fails the test.
 */
#ifndef TESTS_SUPPORT_SERVICE_PROGRAM_H
#define TESTS_SUPPORT_SERVICE_PROGRAM_H

#include <stddef.h>

/* A list of strings that ends in NULL. */
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct program_call {
    const char *const *arguments;   /* after the program's name; may be NULL */
    const char *const *environment; /* "NAME=value"; other GADOJI_ variables are not passed on */
    const char *input;              /* may be NULL */
    size_t input_size;              /* 0 for a string */
    const char *output_path;        /* a file for standard output, which is then not captured */
};

struct program_result {
    int status;      /* the exit status; a death by a signal fails the test */
    char *out, *err; /* all that it wrote */
};

/* The caller frees the result with program_result_free. */
struct program_result program_run(struct program_call call);
void program_result_free(struct program_result *result);

/* Requires the status, and that each stream holds the given text. Frees the result. */
void assert_program(struct program_result result, int status, const char *out, const char *err);

/* program_run with only an input, which may be NULL, and arguments. */
#define RUN_PROGRAM(text, ...) \
    program_run((struct program_call){.arguments = STRINGS(__VA_ARGS__), .input = (text)})

#endif
