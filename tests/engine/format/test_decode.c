#include <stdlib.h>
#include <string.h>

#include "tests/support/engine/reading.h"
#include "tests/support/test.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t size;
    const char *text;
} DECODED[] = {
    {BYTES(""), ""},
    {BYTES("\xEF\xBB\xBFx·y"), "x·y"},
    {BYTES("x\r\ny\rz\n\r\n"), "x\ny\nz\n\n"},
    {BYTES("x\r\ny\n\rz"), "x\ny\n\nz"},
    {BYTES("x\n\xEF\xBB\xBFy\n\x1A"), "x\ny\n"},
    {BYTES("x\xB7\x85\x80\x81"), "x·…€\uFFFD"},
    {BYTES("\xC0\x80\xED\xA0\xBF"), "À€í\u00A0¿"}, /* overlong, and a surrogate */
    {BYTES("\xFF\xFEx\0\r\0\n\0\x4B\x6A"), "x\n橋"},
    {BYTES("\xFE\xFF\0x\xD8\x3C\xDF\x09"), "x🌉"},
    {BYTES("x\0y\0"), "xy"},
    {BYTES("\0x\0y"), "xy"},
    {BYTES("\0\x30\0\x30\n\0"), "\u3000\u3000\n"},
    {BYTES("\0\x30\0\x30\0\n"), "00\n"},
};

TEST_EACH(each_encoding_becomes_utf8, LENGTH(DECODED))
{
    char *text;
    ck_assert_int_eq(hashi_decode(DECODED[_i].bytes, DECODED[_i].size, &text, NULL), HASHI_OK);
    ck_assert_str_eq(text, DECODED[_i].text);
    free(text);
}
END_TEST

static const struct {
    const char *bytes;
    size_t size;
    int line;
    const char *cause;
} REFUSED[] = {
    {BYTES("1.1\n.\0.\n"), 2, "zero byte"},
    {BYTES("\xEF\xBB\xBFx\n\xB7"), 2, "not valid UTF-8"},
    {BYTES("\xFF\xFEx\0y"), 1, "not valid UTF-16"},
    {BYTES("\xFF\xFE\x3C\xD8x\0"), 1, "not valid UTF-16"},
    {BYTES("\xFF\xFE\x09\xDF\x09\xDF"), 1, "not valid UTF-16"},
    {BYTES("\xFF\xFE\0\0x\0\0\0"), 0, "UTF-32"},
    {BYTES("PK\3\4xl"), 0, "save the grid as CSV"},
    {BYTES("\x89PNG\r\n"), 0, "a picture"},
    {BYTES("{\\rtf1 1.1}"), 0, "rich text"},
};

TEST_EACH(what_is_not_text_is_named, LENGTH(REFUSED))
{
    char *text;
    hashi_error error;
    ck_assert_int_eq(hashi_decode(REFUSED[_i].bytes, REFUSED[_i].size, &text, &error),
                     HASHI_INVALID);
    ck_assert_ptr_null(text);
    ck_assert_int_eq(error.line, REFUSED[_i].line);
    ck_assert_msg(strstr(error.message, REFUSED[_i].cause), "%s", error.message);
}
END_TEST

TEST(puzzles_are_read_in_any_encoding)
{
    assert_bytes_read(BYTES("1\xB7\x31\r\xB7\xB7\xB7\r"), "1.1/...");
    assert_bytes_read(BYTES("\x11\xFF\x11\xFF\n\0\xFB\x30\xFB\x30"), "11/..");
}
END_TEST

TEST(the_library_leaves_json_to_its_caller)
{
    hashi_puzzle *puzzle;
    hashi_error error;
    ck_assert_int_eq(hashi_read(BYTES("{\"width\": 3}"), &puzzle, &error), HASHI_INVALID);
    ck_assert_ptr_nonnull(strstr(error.message, "JSON"));
}
END_TEST
