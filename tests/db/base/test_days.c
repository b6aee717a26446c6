#include "db/base/days.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/test.h"

static int month_length(int year, int month)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return lengths[month - 1] + (month == 2 && is_leap);
}

static int day_named(const char *text)
{
    int day;
    ck_assert_msg(day_parse(text, &day), "%s", text);
    return day;
}

static void check_month(int year, int month, int first_day, int first_weekday)
{
    char text[40], printed[DATE_SIZE];
    int length = month_length(year, month), parsed;
    for (int i = 0; i < length; i++) {
        int day = first_day + i, weekday = (first_weekday + i) % 7;
        snprintf(text, sizeof text, "%04d-%02d-%02d", year, month, i + 1);
        day_format(day, printed);
        if (!day_parse(text, &parsed) || parsed != day || strcmp(printed, text) != 0 ||
            day_of_week(day) != weekday || period_first_day(PERIOD_WEEK, day) != day - weekday ||
            period_last_day(PERIOD_WEEK, day) != day - weekday + 6 ||
            period_first_day(PERIOD_MONTH, day) != first_day ||
            period_last_day(PERIOD_MONTH, day) != first_day + length - 1)
            ck_abort_msg("something is wrong on %s", text);
    }
    snprintf(text, sizeof text, "%04d-%02d-%02d", year, month, length + 1);
    ck_assert(!day_parse(text, &parsed));
}

/* 1968 began on a Monday, 731 days before day 0. The years up to 2101 have each kind of leap rule.
 */
TEST(every_day_agrees_with_counting_by_hand)
{
    for (int year = 1968, day = -731; year <= 2101; year++) {
        for (int month = 1; month <= 12; month++) {
            check_month(year, month, day, (day + 731) % 7);
            day += month_length(year, month);
        }
    }
}
END_TEST

TEST(only_a_date_written_in_full_is_read)
{
    static const char *const texts[] = {
        "",           "2026-3-04",  "2026-03-4",  "2026-03-04 ", " 026-03-04", "+026-03-04",
        "-001-12-31", "2026/03/04", "2026-00-10", "2026-13-01",  "2026-03-00", "2026-+3-04",
        "2026-03--4", "9999-12-32", "0000-01-00", "20x6-03-04",  "12026-03-04"};
    for (int i = 0, day; i < LENGTH(texts); i++)
        ck_assert_msg(!day_parse(texts[i], &day), "%s", texts[i]);
}
END_TEST

TEST(a_day_beyond_four_digits_of_years_is_written_as_the_nearest_that_fits)
{
    char text[DATE_SIZE];
    day_format(day_named("9999-12-31") + 1, text);
    ck_assert_str_eq(text, "9999-12-31");
    day_format(day_named("0000-01-01") - 1, text);
    ck_assert_str_eq(text, "0000-01-01");
}
END_TEST

TEST(a_time_is_read_as_rfc_3339_writes_it)
{
    static const struct {
        const char *text;
        int64_t utc;
    } times[] = {
        {"1970-01-01T00:00:00Z", 0},
        {"2026-03-04T12:00:00Z", 1772625600000},
        {"2026-03-04t12:00:00.5z", 1772625600500},
        {"2026-03-04T12:00:00.123999999+00:00", 1772625600123},
        {"2026-03-04T21:00:00+09:00", 1772625600000},
        {"2026-03-04T08:30:00-03:30", 1772625600000},
        {"1969-12-31T23:59:60Z", 0},
    };
    static const char *const others[] = {
        "",
        "2026-03-04",
        "2026-03-04T12:00Z",
        "2026-03-04T12:00:00",
        "2026-03-04T24:00:00Z",
        "2026-02-30T12:00:00Z",
        "2026-03-04T12:60:00Z",
        "2026-03-04T12:00:00.Z",
        "2026-03-04T12:00:00+0100",
        "2026-03-04T12:00:00Z ",
        "2026-03-04T1:00:00Z",
        "1772625600000",
    };
    int64_t utc;
    for (int i = 0; i < LENGTH(times); i++)
        ck_assert_msg(utc_parse(times[i].text, &utc) && utc == times[i].utc, "%s", times[i].text);
    for (int i = 0; i < LENGTH(others); i++)
        ck_assert_msg(!utc_parse(others[i], &utc), "%s", others[i]);
}
END_TEST
