/* Files of several puzzles. */
#include <stdio.h>
#include <string.h>

#include "engine/format/entries.h"
#include "tests/support/test.h"

/* Each entry as "LINE WIDTHxHEIGHT", or as "LINE refused at LINE". */
static const char *entries_of(const char *text, hashi_json_reader *read_json)
{
    static char summary[256];
    hashi_reader *reader;
    ck_assert_int_eq(hashi_reader_new(text, strlen(text), read_json, &reader, NULL), HASHI_OK);
    FILE *out = fmemopen(summary, sizeof summary, "w");
    hashi_puzzle *puzzle;
    while (hashi_reader_remaining(reader) > 0) {
        hashi_error error;
        int line;
        if (hashi_reader_next(reader, &puzzle, &line, &error) == HASHI_OK)
            fprintf(out, "%d %dx%d;", line, hashi_width(puzzle), hashi_height(puzzle));
        else
            fprintf(out, "%d refused at %d;", line, error.line);
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_eq(hashi_reader_next(reader, &puzzle, NULL, NULL), HASHI_INVALID);
    fclose(out);
    hashi_reader_free(reader);
    return summary;
}

static const struct {
    const char *text, *entries;
} FILES[] = {
    {"", "0 refused at 0;"},
    {"\nMonday\n1.1\n...\n", "2 3x2;"},
    {"3x1m2:1a1\n3x1m2:1a\n\nTuesday\n2..2\n....\n", "1 3x1;2 refused at 2;4 4x2;"},
    {"{\"a\": [\n]}\n3x1m2:1a1", "1 refused at 1;3 3x1;"},
};

TEST_EACH(each_entry_is_read_or_refused_by_itself, LENGTH(FILES))
{
    ck_assert_str_eq(entries_of(FILES[_i].text, NULL), FILES[_i].entries);
}
END_TEST

static hashi_status refuse_second_line(const char *text, size_t size, hashi_puzzle **puzzle,
                                       hashi_error *error)
{
    (void)puzzle;
    ck_assert_int_eq(size, strlen("{\n}"));
    ck_assert_mem_eq(text, "{\n}", size);
    error->line = 2;
    return HASHI_INVALID;
}

TEST(json_goes_to_the_callers_function_and_its_lines_count_from_the_top_of_the_file)
{
    ck_assert_str_eq(entries_of("3x1m2:1a1\n{\n}\n", refuse_second_line), "1 3x1;2 refused at 3;");
}
END_TEST

TEST(brackets_in_strings_are_not_nesting)
{
    const char *text = "[\"\\\\\", \"\\\"[[{\", {";
    ck_assert_int_eq(hashi_nesting_change((struct span){text, text + strlen(text)}), 2);
}
END_TEST

TEST(what_is_not_text_gives_no_reader)
{
    hashi_reader *reader;
    ck_assert_int_eq(hashi_reader_new("\x89PNG", 4, NULL, &reader, NULL), HASHI_INVALID);
    ck_assert_ptr_null(reader);
}
END_TEST
