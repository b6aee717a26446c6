#include "server/wire/parse.h"

#include <string.h>

#include "tests/support/test.h"

static hashi_status parse(const char *text, hashi_error *error)
{
    json_t *json;
    hashi_status status = wire_parse(text, strlen(text), &json, error);
    ck_assert((json != NULL) == (status == HASHI_OK));
    json_decref(json);
    return status;
}

TEST(any_value_is_parsed_with_or_without_a_mark)
{
    ck_assert_int_eq(parse("\xEF\xBB\xBF{}", NULL), HASHI_OK);
    ck_assert_int_eq(parse("7", NULL), HASHI_OK);
}
END_TEST

static hashi_status parse_nested(int depth, hashi_error *error)
{
    char text[2 * (WIRE_MAX_NESTING + 1) + 2] = "\n";
    memset(text + 1, '[', depth);
    memset(text + 1 + depth, ']', depth);
    return parse(text, error);
}

TEST(nesting_is_bounded)
{
    hashi_error error;
    ck_assert_int_eq(parse_nested(WIRE_MAX_NESTING, &error), HASHI_OK);
    ck_assert_int_eq(parse_nested(WIRE_MAX_NESTING + 1, &error), HASHI_INVALID);
    ck_assert_int_eq(error.line, 2);
    ck_assert_str_eq(error.message,
                     "invalid JSON at column 33: the nesting is too deep; the limit is 32 levels");
}
END_TEST

TEST(brackets_in_strings_are_not_nesting)
{
    ck_assert_int_eq(parse("[\"\\\\\", \"\\\"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{\"]", NULL),
                     HASHI_OK);
}
END_TEST

static const struct {
    const char *text, *cause;
} REFUSED[] = {
    {"", "column 1"},
    {"{\"a\": 1, \"a\": 2}", "duplicate object key"},
    {"{\"a\": \"\\u0000\"}", "may not hold \\u0000"},
    {"{\"a\": \"\xFF\"}", "0xff"},
    {"{\"a\": \"\\\xC3\xA9\"}", "invalid escape"},
    {"\033[2J", "column 1"},
    {"{} x", "end of file expected"},
};

TEST_EACH(errors_give_the_cause_in_printable_text, LENGTH(REFUSED))
{
    hashi_error error;
    ck_assert_int_eq(parse(REFUSED[_i].text, &error), HASHI_INVALID);
    ck_assert_int_eq(error.line, 1);
    ck_assert_msg(strstr(error.message, REFUSED[_i].cause), "%s", error.message);
    for (const char *c = error.message; *c; c++)
        ck_assert(*c >= ' ' && *c <= '~');
}
END_TEST
