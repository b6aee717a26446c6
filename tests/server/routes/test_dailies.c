#include "tests/support/service/play.h"

FIXTURE(serve, audit_and_stop)

static const int sizes[] = {5, 7, 9, 10};

static void serve_in_zone(const char *zone)
{
    struct config config = daemon_config();
    config.settings.timezone = zone;
    serve_with(config);
}

static const struct client_reply *revalidate(const char *path, const struct client_reply *earlier)
{
    const char *condition = textf("If-None-Match: %s", client_header(earlier, "ETag"));
    return ask((struct client_request){.path = path, .headers = {condition}});
}

TEST(the_daily_is_a_7x7_puzzle_with_its_date_and_without_its_solution)
{
    json_t *daily = EXPECT(get(NOBODY, "/v1/daily"), 200,
                           "{'date': '2026-03-04', 'next_at': '2026-03-05T00:00:00Z', 'width': 7,"
                           " 'height': 7, 'sealed': false, 'bridges': '-', 'solution': '-'}");
    EXPECT_JSON(at(daily, "islands.0"), "{'id': 0, 'x': '*', 'y': 0, 'clue': '*'}");
    EXPECT_SAME(daily_of("2026-03-04", 7), daily);
    EXPECT_SAME(at(get(NOBODY, puzzle_path(daily, ""))->json, "islands"), at(daily, "islands"));
}
END_TEST

TEST_EACH(the_grade_and_the_rating_follow_the_weekday_but_5x5_is_always_easy, LENGTH(sizes))
{
    static const char *const from_monday[] = {"easy",   "easy", "medium", "medium",
                                              "medium", "hard", "hard"};
    double rating_before = 0;
    for (int day = 0; day < LENGTH(from_monday); day++) {
        json_t *daily = daily_of(textf("2026-02-%02d", 2 + day), sizes[_i]);
        const char *grade = sizes[_i] == 5 ? "easy" : from_monday[day];
        EXPECT_JSON(daily, "{'width': %d, 'height': %d, 'difficulty': '%s'}", sizes[_i], sizes[_i],
                    grade);
        EXPECT(post(NOBODY, "/v1/solve", dumped(daily)), 200,
               "{'solutions': 1, 'difficulty': '%s'}", grade);
        double rating = json_number_value(at(daily, "rating"));
        ck_assert(sizes[_i] == 5 || rating > rating_before);
        rating_before = rating;
    }
}
END_TEST

TEST(a_bad_size_or_date_is_refused_by_name)
{
    static const char *const bad_sizes[] = {"6", "0", "-7", "7.0", "seven", "", "4294967303"};
    static const char *const bad_dates[] = {"2026-02-30", "2026-3-4", "20260304", "today",
                                            "2026-03-04T00"};
    for (int i = 0; i < LENGTH(bad_sizes); i++)
        EXPECT_PROBLEM(get(NOBODY, textf("/v1/daily?size=%s", bad_sizes[i])), 400, "invalid_query",
                       "size");
    for (int i = 0; i < LENGTH(bad_dates); i++)
        EXPECT_PROBLEM(get(NOBODY, textf("/v1/daily/%s", bad_dates[i])), 400, "invalid_query",
                       "date");
    ck_assert_int_eq(stored_number("SELECT count(*) FROM puzzles"), 0);
}
END_TEST

static const struct {
    const char *zone, *now, *date, *next_at;
} moments[] = {
    {"UTC", "2026-03-28T23:30:00Z", "2026-03-28", "2026-03-29T00:00:00Z"},
    {"Europe/Berlin", "2026-03-28T23:30:00Z", "2026-03-29", "2026-03-29T22:00:00Z"}, /* 23 hours */
    {"Europe/Berlin", "2026-10-24T22:00:00Z", "2026-10-25", "2026-10-25T23:00:00Z"}, /* 25 hours */
    {"Pacific/Kiritimati", "2026-03-04T10:00:00Z", "2026-03-05", "2026-03-05T10:00:00Z"},
    {"Asia/Kathmandu", "2026-03-04T18:14:59Z", "2026-03-04", "2026-03-04T18:15:00Z"},
    /* Here 23:59:59 was followed by 01:00:00. */
    {"America/Sao_Paulo", "2018-11-04T02:59:59Z", "2018-11-03", "2018-11-04T03:00:00Z"},
    {"America/Sao_Paulo", "2018-11-04T03:00:00Z", "2018-11-04", "2018-11-05T02:00:00Z"},
};

TEST_EACH(the_date_and_its_end_are_those_of_the_zone, LENGTH(moments))
{
    clock_set(moments[_i].now);
    serve_in_zone(moments[_i].zone);
    json_t *daily = EXPECT(get(NOBODY, "/v1/daily?size=5"), 200, "{'date': '%s', 'next_at': '%s'}",
                           moments[_i].date, moments[_i].next_at);
    clock_set(moments[_i].next_at);
    ck_assert_str_ne(id_of(daily_of(NULL, 5)), id_of(daily));
    clock_advance(-1);
    EXPECT_SAME(daily_of(NULL, 5), daily);
}
END_TEST

TEST(no_cache_may_keep_todays_daily_past_midnight)
{
    static const struct {
        const char *now, *lifetime;
    } moments_of_a_day[] = {
        {"2026-03-04T00:00:00.000Z", "public, max-age=86399"},
        {"2026-03-04T23:00:00.500Z", "public, max-age=3599"},
        {"2026-03-04T23:59:59.000Z", "public, max-age=0"},
        {"2026-03-04T23:59:59.999Z", "public, max-age=0"},
    };
    for (int i = 0; i < LENGTH(moments_of_a_day); i++) {
        clock_set(moments_of_a_day[i].now);
        EXPECT_HEADER(get(NOBODY, "/v1/daily"), "Cache-Control", moments_of_a_day[i].lifetime);
    }
    clock_advance(1);
    EXPECT_HEADER(get(NOBODY, "/v1/daily/2026-03-04"), "Cache-Control", "public, max-age=86400");
}
END_TEST

TEST(an_etag_holds_all_day_and_not_after)
{
    const struct client_reply *first = get(NOBODY, "/v1/daily");
    clock_set("2026-03-04T23:59:50.000Z");
    const struct client_reply *unchanged = revalidate("/v1/daily", first);
    EXPECT_STATUS(unchanged, 304);
    EXPECT_TEXT(unchanged->body, "");
    EXPECT_HEADER(unchanged, "Cache-Control", "public, max-age=9");
    EXPECT_STATUS(revalidate("/v1/daily?size=9", first), 200);

    clock_set("2026-03-05T00:00:00.000Z");
    EXPECT(revalidate("/v1/daily", first), 200, "{'date': '2026-03-05'}");
    EXPECT_STATUS(revalidate("/v1/daily/2026-03-04", first), 304);
}
END_TEST

TEST(the_archive_starts_a_year_before_the_database_and_stays_there)
{
    const char *first = text_at(get(NOBODY, "/v1/service")->json, "archive_from");
    EXPECT_TEXT(first, "2025-03-03");
    for (int round = 0; round < 2; round++) {
        EXPECT_JSON(daily_of(first, 5),
                    "{'date': '2025-03-03', 'next_at': '2025-03-04T00:00:00Z'}");
        EXPECT_PROBLEM(get(NOBODY, "/v1/daily/2025-03-02"), 404, "not_found", "archive");
        EXPECT_PROBLEM(get(NOBODY, "/v1/daily/0000-01-01"), 404, "not_found", "archive");
        clock_advance(DAYS(400));
        restart_daemon();
    }
    ck_assert_int_eq(stored_number("SELECT count(*) FROM dailies"), 1);
}
END_TEST

TEST(a_future_daily_is_a_404_that_no_cache_keeps)
{
    preview_of("2026-03-05", 7);
    clock_set("2026-03-04T23:59:59.999Z");
    const struct client_reply *early = get(ADMIN, "/v1/daily/2026-03-05");
    EXPECT_PROBLEM(early, 404, "not_found", "2026-03-05");
    EXPECT_HEADER(early, "Cache-Control", "no-store");
    EXPECT_PROBLEM(get(NOBODY, "/v1/daily/9999-12-31"), 404, "not_found", "");
    clock_advance(1);
    daily_of("2026-03-05", 7);
}
END_TEST

TEST(a_restart_changes_no_published_daily)
{
    const struct client_reply *today = get(NOBODY, "/v1/daily");
    json_t *past = daily_of("2025-12-25", 10);
    restart_daemon();
    EXPECT_STATUS(revalidate("/v1/daily", today), 304);
    EXPECT_SAME(daily_of("2025-12-25", 10), past);
}
END_TEST

TEST(two_databases_have_different_dailies)
{
    json_t *islands = at(daily_of(NULL, 10), "islands");
    serve();
    ck_assert(!json_equal(at(daily_of(NULL, 10), "islands"), islands));
}
END_TEST

TEST(all_who_first_ask_at_once_get_the_same_daily)
{
    enum { ASKERS = 8 };
    struct client_request requests[ASKERS];
    const struct client_reply *replies[ASKERS];
    for (int i = 0; i < ASKERS; i++)
        requests[i] = (struct client_request){.path = "/v1/daily?size=10"};
    ask_at_once(ASKERS, requests, NULL, replies);
    for (int i = 0; i < ASKERS; i++)
        EXPECT_SAME(EXPECT_STATUS(replies[i], 200), replies[0]->json);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM puzzles"), 1);
}
END_TEST
