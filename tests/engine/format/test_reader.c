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
    /* Grids and lists, split by blank lines or by comments. */
    {"3...2\n1....\n\n2...2\n2...2\n", "1 5x2;4 5x2;"},
    {"4 2\n3..2\n1...\n\n3 2\n2.2\n2.2\n", "1 4x2;5 3x2;"},
    {"# one\n3..2\n1...\n# two\n2..2\n2..2\n", "1 4x2;4 4x2;"},
    {"# one\n1..2\n\n....\n\n# two\n1..3\n....\n", "1 4x2;6 4x2;"},
    {"# easy\n3..2\n1...\n\n2.2\n2.2\n\n# hard\n1.2\n..1\n", "1 4x2;5 3x2;8 3x2;"},
    {"3,,,2\n1,,,\n,,,\n\n2,,,2\n,,,\n2,,,2\n", "1 4x3;5 4x3;"},
    {"3,0,0,2\n1,0,0,0\n,,,\n2,0,0,2\n2,0,0,2\n", "1 4x2;4 4x2;"},
    {"# 4:1\n0,0,1\n3,0,1\n\n# 5:2\n0,0,2\n4,0,2\n", "1 4x1;5 5x2;"},
    {"x,y,n\n0,0,1\n3,0,1\n\nx,y,n\n0,0,2\n4,0,2\n", "1 4x1;5 5x1;"},
    {"One\n1,,1\n,,\n\nTwo,,\n2,,2\n2,,2\n,,\nThree,,\n1,,1\n,,\n", "1 3x2;5 3x2;9 3x2;"},
    {"<one>\n1.1\n...\n\n<two>\n2.2\n...\n", "1 3x2;5 3x2;"},
    {"1.1/...\n3x1m2:1a\n3x1m2:1a1\n", "1 3x2;2 refused at 2;3 3x1;"},
    /* Files that were joined. */
    {"pzprv3\nhashi\n1\n2\n1 1\n0\npzprv3\nhashi\n1\n3\n1 . 1\n3x2m2:1a1c", "1 2x1;7 3x1;12 3x2;"},
    {"SAVEFILE:0:\nPARAMS:3:2x1\nDESC:2:11\nSAVEFILE:0:\nPARAMS:3:3x1\nDESC:3:1a1\n",
     "1 2x1;4 3x1;"},
    /* What holds no puzzle is refused once, and so is a paragraph among puzzles. */
    {"<a>\n1.1\n...\n\n</a>\n", "1 refused at 5;"},
    {"x,y,clue\n#DIV/0!,0,2\n0,0,1\n12,0,1\n", "1 refused at 2;"},
    {"3x1m3:1a1\n3x1m3:2a2\n", "1 refused at 1;"},
    {"<a>\n1.1\n...\n</a>\n\n<a>\n2.2\n...\n</a>\n", "1 refused at 4;"},
    {"3x1m2:1a1\none\ntwo\nthree\nfour\n3x1m2:1a1\n", "1 3x1;2 refused at 2;6 3x1;"},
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
