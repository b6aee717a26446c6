#include "tests/support/service/play.h"

static struct caller ada, bo;

static void set_up(void)
{
    serve();
    ada = new_player("Ada");
    bo = new_player("Bo");
}

FIXTURE(set_up, audit_and_stop)

static json_t *solve_daily(struct caller player, const char *time, int seconds)
{
    clock_set(time);
    return solve_in(player, daily_of(NULL, 7), SECONDS(seconds));
}

static const char *standings(const char *query)
{
    return board_at(ada, textf("/v1/standings?%s", query));
}

TEST(more_dailies_come_first_and_then_the_least_total)
{
    struct caller cy = new_player("Cy"), di = new_player("Di");
    solve_daily(ada, "2026-03-04T13:00:00Z", 10);
    solve_daily(bo, "2026-03-04T14:00:00Z", 500);
    solve_daily(cy, "2026-03-04T15:00:00Z", 100);
    solve_daily(di, "2026-03-04T16:00:00Z", 200);
    solve_daily(di, "2026-03-05T13:00:00Z", 100);
    solve_daily(cy, "2026-03-05T14:00:00Z", 200);
    json_t *hinted = new_game(bo, daily_of(NULL, 7));
    send_to(bo, hinted, "/hint", NULL);
    finish_after(bo, hinted, SECONDS(470));
    EXPECT_TEXT(standings(""), "1 Di 300000, 1 Cy 300000, 3 Bo 1000000, 4 Ada 10000");
    EXPECT(get(NOBODY, "/v1/standings"), 200,
           "{'total': 4, 'period': 'week', 'size': 7, 'from': '2026-03-02', 'to': '2026-03-08', "
           "'entries':"
           " [{'solved': 2}, {'solved': 2}, {'solved': 2, 'hints_used': 1}, {'solved': 1}]}");
    EXPECT_TEXT(standings("around=me&limit=1"), "4 Ada 10000");
    const char *cursor = text_at(get(NOBODY, "/v1/standings?limit=1")->json, "next_cursor");
    EXPECT_TEXT(standings(textf("limit=2&cursor=%s", cursor)), "1 Cy 300000, 3 Bo 1000000");
}
END_TEST

TEST(a_daily_counts_for_the_week_and_month_of_its_date_whenever_it_was_solved)
{
    solve_daily(ada, "2026-05-31T23:59:00Z", 120); /* a Sunday */
    solve_daily(ada, "2026-06-01T10:00:00Z", 10);
    solve_daily(ada, "2026-06-30T10:00:00Z", 20);
    solve_daily(ada, "2026-07-01T10:00:00Z", 40); /* a Wednesday */
    EXPECT_TEXT(standings("period=week&date=2026-05-25"), "1 Ada 120000");
    EXPECT_TEXT(standings("period=week&date=2026-06-07"), "1 Ada 10000");
    EXPECT_TEXT(standings("period=week&date=2026-06-08"), "");
    EXPECT_TEXT(standings("period=week"), "1 Ada 60000");
    EXPECT_TEXT(standings("period=month&date=2026-05-01"), "1 Ada 120000");
    EXPECT_TEXT(standings("period=month&date=2026-06-15"), "1 Ada 30000");
    EXPECT_TEXT(standings("period=month"), "1 Ada 40000");
    EXPECT_TEXT(standings("period=all&date=2020-01-01"), "1 Ada 190000");
    EXPECT(get(NOBODY, "/v1/standings?period=all"), 200,
           "{'from': '-', 'to': '-', 'entries': [{'solved': 4}]}");
}
END_TEST

TEST(each_size_has_its_standings_and_only_dailies_that_rank_count)
{
    solve_in(ada, daily_of(NULL, 5), SECONDS(20));
    solve_in(ada, daily_of("2026-03-03", 7), SECONDS(30));
    solve_in(ada, get(NOBODY, "/v1/puzzles/random")->json, SECONDS(40));
    solve_in(ada, daily_of(NULL, 7), 1);
    EXPECT_TEXT(standings("size=5"), "1 Ada 20000");
    EXPECT_TEXT(standings("size=7"), "");
    EXPECT_TEXT(standings("size=10"), "");
}
END_TEST

TEST(a_hidden_solve_leaves_no_trace_in_the_order_of_a_tie)
{
    solve_daily(ada, "2026-03-04T13:00:00Z", 10);
    solve_daily(bo, "2026-03-04T14:00:00Z", 10);
    json_t *later = solve_daily(ada, "2026-03-10T13:00:00Z", 10);
    solve_in(ada, daily_of(NULL, 5), SECONDS(10));
    set_hidden(later, true);
    EXPECT_TEXT(standings("period=month"), "1 Ada 10000, 1 Bo 10000");
    EXPECT_TEXT(standings("period=all"), "1 Ada 10000, 1 Bo 10000");
    EXPECT_TEXT(standings("period=week"), "");
}
END_TEST

TEST(a_period_at_either_end_of_the_calendar_has_real_dates)
{
    EXPECT(get(NOBODY, "/v1/standings?date=9999-12-31"), 200,
           "{'total': 0, 'from': '9999-12-27', 'to': '9999-12-31'}");
    EXPECT(get(NOBODY, "/v1/standings?date=0000-01-01"), 200,
           "{'total': 0, 'from': '0000-01-01', 'to': '0000-01-02'}");
    EXPECT(get(NOBODY, "/v1/standings?date=2028-02-10&period=month"), 200,
           "{'from': '2028-02-01', 'to': '2028-02-29'}");
}
END_TEST

TEST(a_bad_query_is_refused_by_name)
{
    EXPECT_PROBLEM(get(NOBODY, "/v1/standings?period=year"), 400, "invalid_query", "period");
    EXPECT_PROBLEM(get(NOBODY, "/v1/standings?date=2026-13-01"), 400, "invalid_query", "date");
    EXPECT_PROBLEM(get(NOBODY, "/v1/standings?size=8"), 400, "invalid_query", "size");
}
END_TEST
