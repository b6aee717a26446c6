#include "server/wire/arena.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"

FIXTURE(arena_install, NULL)

/* Long enough for many blocks, and for one string that is larger than the block before it. */
static json_t *large_value(void)
{
    json_t *list = json_array();
    json_array_append_new(list, json_sprintf("%*s", 50000, "橋"));
    for (int i = 0; i < 5000; i++)
        json_array_append_new(list,
                              json_pack("{si ss sf}", "from", i, "name", "a", "real", i / 2.0));
    return list;
}

TEST(a_value_in_an_arena_equals_one_from_malloc_and_outlives_other_work)
{
    json_t *expected = large_value();
    char *text = json_dumps(expected, 0);
    struct arena arena = {0};
    const json_t *value;
    ck_assert_int_eq(arena_parse(&arena, text, strlen(text), &value, NULL), HASHI_OK);
    free(text);
    json_decref(large_value());
    ck_assert(json_equal(value, expected));
    arena_free(&arena);
    ck_assert_ptr_null(arena.newest);
    json_decref(expected);
}
END_TEST

TEST(a_refused_text_leaves_only_the_arena_to_free)
{
    static const char text[] = "{\"a\": [1, 2, {\"b\": 3}], \"a\": 4}";
    struct arena arena = {0};
    const json_t *value;
    hashi_error error;
    ck_assert_int_eq(arena_parse(&arena, text, strlen(text), &value, &error), HASHI_INVALID);
    ck_assert_ptr_null(value);
    ck_assert_ptr_nonnull(strstr(error.message, "duplicate"));
    arena_free(&arena);
}
END_TEST
