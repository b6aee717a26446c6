#include "tests/support/service/play.h"

enum { MAX_MEMBERS = 500, MAX_LEAGUES = 50 };

static struct caller ada, bo, cy;
static json_t *league;

static void set_up(void)
{
    serve();
    cy = new_player("Cy");
    bo = new_player("Bo");
    ada = new_player("Ada");
    league = new_league(ada, "Club");
}

FIXTURE(set_up, audit_and_stop)

static const struct client_reply *remove_from_league(struct caller caller, const char *whom)
{
    return delete_at(caller, league_path(league, textf("/members/%s", whom)));
}

TEST(a_league_is_joined_by_its_code_once)
{
    EXPECT_JSON(league, "{'name': 'Club', 'code': '*', 'founder': {'id': '%s'}, 'member_count': 1}",
                ada.id);
    EXPECT(get(bo, "/v1/leagues"), 200, "{'leagues': []}");
    json_t *joined =
        EXPECT_JSON(enter_league(bo, league), "{'id': '%s', 'member_count': 2}", id_of(league));
    EXPECT_SAME(enter_league(bo, league), joined);
    EXPECT(get(bo, "/v1/leagues"), 200, "{'leagues': [%s]}", dumped(joined));
    EXPECT(get(bo, league_path(league, "")), 200, "{'members': [{'name': 'Ada'}, {'name': 'Bo'}]}");
}
END_TEST

TEST(a_league_needs_a_name_and_only_its_code_opens_it)
{
    EXPECT_PROBLEM(post(ada, "/v1/leagues", NULL), 422, "invalid_field", "name");
    EXPECT_PROBLEM(post(bo, "/v1/leagues/join", textf("{'code': '%s'}", id_of(league))), 404,
                   "unknown_code", "code");
    EXPECT_PROBLEM(post(bo, "/v1/leagues/join", code_of(new_race(ada, NULL))), 404, "unknown_code",
                   "code");
}
END_TEST

TEST(a_league_filters_every_board_and_ranks_its_members_among_themselves)
{
    json_t *daily = daily_of(NULL, 7);
    struct caller di = new_player("Di");
    solve_in(cy, daily, SECONDS(10));
    solve_in(bo, daily, SECONDS(20));
    solve_in(di, daily, SECONDS(20));
    solve_in(ada, daily, SECONDS(30));
    enter_league(bo, league);
    enter_league(di, league);
    const char *const boards[] = {puzzle_path(daily, "/leaderboard?"), "/v1/standings?",
                                  "/v1/standings?period=month&", "/v1/standings?period=all&"};
    for (int i = 0; i < LENGTH(boards); i++) {
        const char *path = textf("%sleague=%s", boards[i], id_of(league));
        json_t *top = EXPECT(get(ada, textf("%s&limit=1", path)), 200, "{'total': 3}");
        EXPECT_TEXT(entries_of(top), "1 Bo 20000");
        EXPECT_TEXT(board_at(ada, textf("%s&cursor=%s", path, text_at(top, "next_cursor"))),
                    "1 Di 20000, 3 Ada 30000");
        EXPECT_TEXT(board_at(ada, textf("%s&around=me&limit=1", path)), "3 Ada 30000");
        EXPECT_PROBLEM(get(cy, path), 404, "not_found", "league");
        EXPECT_PROBLEM(get(NOBODY, path), 401, "unauthorized", "league");
        EXPECT_PROBLEM(get(ada, textf("%sleague=", boards[i])), 404, "not_found", "league");
    }
}
END_TEST

TEST(a_member_may_leave_and_only_the_founder_may_remove_another)
{
    enter_league(bo, league);
    enter_league(cy, league);
    EXPECT_PROBLEM(remove_from_league(bo, cy.id), 403, "forbidden", "founder");
    EXPECT_PROBLEM(remove_from_league(bo, ada.id), 403, "forbidden", "founder");
    EXPECT_STATUS(remove_from_league(bo, bo.id), 204);
    EXPECT_STATUS(remove_from_league(ada, cy.id), 204);
    EXPECT_PROBLEM(remove_from_league(ada, cy.id), 404, "not_found", "member");
    EXPECT_STATUS(get(cy, textf("/v1/standings?league=%s", id_of(league))), 404);
    EXPECT(get(ada, league_path(league, "")), 200, "{'member_count': 1}");
}
END_TEST

TEST(the_member_of_longest_standing_takes_over_and_the_last_takes_the_league_along)
{
    enter_league(bo, league);
    enter_league(cy, league);
    EXPECT_STATUS(remove_from_league(ada, "me"), 204);
    EXPECT_JSON(enter_league(ada, league), "{'founder': {'name': 'Bo'}}");
    EXPECT_STATUS(remove_from_league(bo, ada.id), 204);
    EXPECT_STATUS(remove_from_league(bo, "me"), 204);
    EXPECT_STATUS(remove_from_league(cy, "me"), 204);
    EXPECT_PROBLEM(post(ada, "/v1/leagues/join", code_of(league)), 404, "unknown_code", "");
    ck_assert_int_eq(stored_number("SELECT count(*) FROM leagues"), 0);
}
END_TEST

TEST(a_league_takes_500_members_even_if_two_come_at_once)
{
    for (int members = 1; members < MAX_MEMBERS - 1; members++)
        enter_league(new_player("Member"), league);
    struct client_request requests[] = {
        {.path = "/v1/leagues/join", .body = code_of(league), .token = bo.token},
        {.path = "/v1/leagues/join", .body = code_of(league), .token = cy.token}};
    const struct client_reply *replies[2];
    ask_at_once(2, requests, NULL, replies);
    int refused = replies[0]->status == 200;
    EXPECT(replies[!refused], 200, "{'member_count': 500}");
    EXPECT_PROBLEM(replies[refused], 409, "league_full", "500");
    enter_league(ada, league);
}
END_TEST

TEST(a_player_may_be_in_50_leagues)
{
    for (int i = 0; i < MAX_LEAGUES; i++)
        new_league(bo, "Another");
    EXPECT_PROBLEM(post(bo, "/v1/leagues", "{'name': 'One more'}"), 409, "too_many_leagues", "50");
    EXPECT_PROBLEM(post(bo, "/v1/leagues/join", code_of(league)), 409, "too_many_leagues", "50");
    ck_assert_int_eq(length_at(get(bo, "/v1/leagues")->json, "leagues"), MAX_LEAGUES);
}
END_TEST

TEST(the_founder_or_the_admin_renames_a_league_renews_its_code_and_ends_it)
{
    const char *path = league_path(league, "");
    enter_league(bo, league);
    EXPECT_PROBLEM(patch(bo, path, "{'name': 'Mine'}"), 403, "forbidden", "founder");
    EXPECT_PROBLEM(delete_at(cy, path), 404, "not_found", "league");
    EXPECT_PROBLEM(patch(ADMIN, path, "{'title': 'Kano'}"), 422, "invalid_field", "name");
    EXPECT(patch(ADMIN, path, "{'name': ' Kano '}"), 200, "{'name': 'Kano', 'member_count': 2}");
    EXPECT_STATUS(remove_from_league(ADMIN, bo.id), 204);
    EXPECT_PROBLEM(post(bo, "/v1/leagues/join", code_of(league)), 403, "removed_from_league",
                   "new code");
    enter_league(bo, EXPECT_STATUS(post(ada, league_path(league, "/code"), NULL), 200));
    EXPECT_PROBLEM(post(cy, "/v1/leagues/join", code_of(league)), 404, "unknown_code", "code");
    EXPECT_STATUS(delete_at(ada, path), 204);
    EXPECT(get(bo, "/v1/leagues"), 200, "{'leagues': []}");
}
END_TEST

TEST(a_removal_goes_with_its_player_and_the_admin_may_remove_the_last_member)
{
    enter_league(bo, league);
    EXPECT_STATUS(remove_from_league(ada, bo.id), 204);
    EXPECT_STATUS(delete_at(bo, "/v1/players/me"), 204);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM league_removals"), 0);
    EXPECT_STATUS(remove_from_league(ADMIN, ada.id), 204);
    EXPECT_STATUS(get(ADMIN, league_path(league, "")), 404);
}
END_TEST
