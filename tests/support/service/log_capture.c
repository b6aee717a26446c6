#include "tests/support/service/log_capture.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/test.h"

static FILE *captured;
static int real_stderr;

void log_capture_begin(void)
{
    captured = tmpfile();
    ck_assert_ptr_nonnull(captured);
    real_stderr = dup(STDERR_FILENO);
    dup2(fileno(captured), STDERR_FILENO);
}

json_t *log_capture_end(void)
{
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    rewind(captured);
    json_t *entries = json_array();
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, captured) > 0;) {
        const char *end = line;
        while (*end >= ' ' && isascii(*end))
            end++;
        ck_assert_str_eq(end, "\n");
        ck_assert_msg(json_array_append_new(entries, json_loads(line, 0, NULL)) == 0,
                      "not JSON: %s", line);
    }
    free(line);
    fclose(captured);
    return entries;
}
