#include <string.h>

#include "engine/hashi.h"
#include "tests/support/service/program.h"
#include "tests/support/test.h"

TEST(the_version_is_the_engines)
{
    assert_program(RUN_PROGRAM(NULL, "--version"), 0, "gadoji " HASHI_VERSION "\n", "");
}
END_TEST

TEST(a_missing_or_unknown_command_is_bad_usage)
{
    assert_program(program_run((struct program_call){0}), 2, "", "a command is needed");
    assert_program(RUN_PROGRAM(NULL, "slove"), 2, "", "no command 'slove'");
    assert_program(RUN_PROGRAM(NULL, "help", "slove"), 2, "", "no command 'slove'");
    assert_program(RUN_PROGRAM(NULL, "--count", "solve"), 2, "", "must come before --count");
}
END_TEST

static void assert_fits_a_terminal(const char *text)
{
    for (; *text; text += strcspn(text, "\n") + 1)
        ck_assert_msg(strcspn(text, "\n") <= 80, "too wide: %.100s", text);
}

TEST(each_listed_command_has_help)
{
    struct program_result list = RUN_PROGRAM(NULL, "--help");
    assert_fits_a_terminal(list.out);
    int count = 0;
    for (char *line = strtok(list.out, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, "  ", 2) != 0)
            continue;
        char *name = line + 2;
        name[strcspn(name, " ")] = '\0';
        struct program_result help = RUN_PROGRAM(NULL, "help", name);
        assert_fits_a_terminal(help.out);
        assert_program(RUN_PROGRAM(NULL, name, "--nonsense", "--help"), 0, help.out, "");
        assert_program(help, 0, "Options:", "");
        count++;
    }
    ck_assert_int_ge(count, 3);
    program_result_free(&list);
}
END_TEST

TEST(a_failed_write_is_a_failure)
{
    struct program_call call = {.arguments = STRINGS("--version"), .output_path = "/dev/full"};
    assert_program(program_run(call), 1, "", "cannot write to standard output: No space left");
    call.arguments = STRINGS("generate", "--size=9", "--difficulty=easy", "--count=10000000");
    assert_program(program_run(call), 1, "", "cannot write to standard output: No space left");
}
END_TEST
