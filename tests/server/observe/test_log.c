#include <pthread.h>
#include <regex.h>

#include "server/observe/log.h"
#include "tests/support/service/log_capture.h"
#include "tests/support/test.h"

TEST(any_bytes_make_one_line_of_ascii)
{
    log_capture_begin();
    log_detail(LOG_ERROR, "failed", "a\nb\x1b[2J\xc2\x9b\x7f\xff橋");
    log_event(LOG_INFO, "bare", NULL);
    json_t *entries = log_capture_end();
    const char *time, *level, *event, *detail;
    ck_assert_int_eq(json_unpack(entries, "[{s:s, s:s, s:s, s:s!}, {}!]", "time", &time, "level",
                                 &level, "event", &event, "detail", &detail),
                     0);
    ck_assert_str_eq(level, "error");
    ck_assert_str_eq(event, "failed");
    ck_assert_str_eq(detail, "a\nb\x1b[2J\xc2\x9b\x7f\uFFFD橋");
    regex_t form;
    regcomp(&form, "^[0-9-]{10}T[0-9:]{8}\\.[0-9]{3}Z$", REG_EXTENDED);
    ck_assert_int_eq(regexec(&form, time, 0, NULL, 0), 0);
    regfree(&form);
    json_decref(entries);
}
END_TEST

enum { LINES = 50 };

static void *write_lines(void *unused)
{
    (void)unused;
    for (int i = 0; i < LINES; i++)
        log_event(LOG_WARNING, "long",
                  json_pack("{s:o}", "text", json_sprintf("%*s", 200 * i, "")));
    return NULL;
}

TEST(lines_of_any_length_from_several_threads_stay_whole)
{
    pthread_t threads[4];
    json_object_seed(0);
    log_capture_begin();
    for (int i = 0; i < LENGTH(threads); i++)
        pthread_create(&threads[i], NULL, write_lines, NULL);
    for (int i = 0; i < LENGTH(threads); i++)
        pthread_join(threads[i], NULL);
    json_t *entries = log_capture_end();
    ck_assert_uint_eq(json_array_size(entries), (size_t)LINES * LENGTH(threads));
    json_decref(entries);
}
END_TEST
