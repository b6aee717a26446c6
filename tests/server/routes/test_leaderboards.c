/* A puzzle's leaderboard. */
#include <string.h>

#include "tests/support/service/play.h"

static json_t *puzzle;

static void set_up(void)
{
    serve();
    puzzle = imported(FOUR_ISLANDS);
}

FIXTURE(set_up, audit_and_stop)

static struct caller scorer(const char *name, int seconds)
{
    struct caller player = new_player(name);
    solve_in(player, puzzle, SECONDS(seconds));
    return player;
}

static const char *board_path(const char *query)
{
    return puzzle_path(puzzle, textf("/leaderboard?%s", query));
}

static json_t *page_after(const json_t *page, const char *query)
{
    const char *path = board_path(textf("%s&cursor=%s", query, text_at(page, "next_cursor")));
    return EXPECT_STATUS(get(NOBODY, path), 200);
}

TEST(a_board_holds_only_solved_games)
{
    new_game(new_player("Bo"), puzzle);
    EXPECT(get(NOBODY, board_path("")), 200, "{'total': 0, 'entries': [], 'next_cursor': null}");
    struct caller ada = scorer("Ada", 10);
    const struct client_reply *reply = get(NOBODY, board_path(""));
    EXPECT(reply, 200,
           "{'total': 1, 'next_cursor': null, 'entries': [{'rank': 1, 'score_ms': 10000, "
           "'hints_used': 0,"
           " 'player': {'id': '%s', 'name': 'Ada'}}]}",
           ada.id);
    ck_assert_uint_eq(json_object_size(at(reply->json, "entries.0.player")), 2);
    EXPECT_HEADER(reply, "Cache-Control", "no-store");
}
END_TEST

TEST(equal_scores_share_a_rank_across_pages_and_the_earlier_finish_is_first)
{
    struct caller cy = new_player("Cy");
    scorer("Di", 30);
    scorer("Bo", 20);
    solve_in(cy, puzzle, SECONDS(20));
    scorer("Ada", 10);
    json_t *first = EXPECT(get(NOBODY, board_path("limit=2")), 200, "{'total': 4}");
    EXPECT_TEXT(entries_of(first), "1 Ada 10000, 2 Bo 20000");
    json_t *second = EXPECT_JSON(page_after(first, "limit=2"), "{'total': 4, 'next_cursor': null}");
    EXPECT_TEXT(entries_of(second), "2 Cy 20000, 4 Di 30000");
}
END_TEST

TEST(a_new_score_or_a_deletion_between_two_pages_repeats_and_skips_nobody)
{
    scorer("Ada", 10);
    struct caller bo = scorer("Bo", 20);
    scorer("Cy", 20);
    scorer("Di", 30);
    json_t *first = get(NOBODY, board_path("limit=2"))->json;
    scorer("Eve", 5);
    EXPECT_TEXT(entries_of(page_after(first, "limit=2")), "3 Cy 20000, 5 Di 30000");
    EXPECT_STATUS(delete_at(bo, "/v1/players/me"), 204);
    restart_daemon();
    EXPECT_TEXT(entries_of(page_after(first, "limit=2")), "3 Cy 20000, 4 Di 30000");
}
END_TEST

static int64_t rank_on(const json_t *page, struct caller player)
{
    for (int i = 0; i < length_at(page, "entries"); i++)
        if (strcmp(text_at(page, textf("entries.%d.player.id", i)), player.id) == 0)
            return number_at(page, textf("entries.%d.rank", i));
    return 0;
}

TEST(a_rank_is_the_same_in_the_top_list_around_the_player_and_in_the_game)
{
    static const int seconds[] = {40, 10, 20, 20, 90, 20, 40, 5000, 11};
    static const int ranks[] = {6, 1, 3, 3, 8, 3, 6, 9, 2};
    struct caller players[LENGTH(seconds)];
    for (int i = 0; i < LENGTH(seconds); i++)
        players[i] = scorer("Same Name", seconds[i]);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < LENGTH(seconds); i++) {
            ck_assert_int_eq(rank_on(get(NOBODY, board_path(""))->json, players[i]), ranks[i]);
            ck_assert_int_eq(
                rank_on(get(players[i], board_path("around=me&limit=1"))->json, players[i]),
                ranks[i]);
            EXPECT(post(players[i], "/v1/games", textf("{'puzzle_id': '%s'}", id_of(puzzle))), 200,
                   "{'rank': %d}", ranks[i]);
        }
        restart_daemon();
    }
}
END_TEST

TEST(around_me_centres_the_player_in_a_full_page)
{
    struct caller players[6];
    for (int i = 0; i < LENGTH(players); i++)
        players[i] = scorer(textf("%c", 'A' + i), i + 1);
    const char *path = board_path("around=me&limit=3");
    EXPECT_TEXT(board_at(players[0], path), "1 A 1000, 2 B 2000, 3 C 3000");
    EXPECT_TEXT(board_at(players[3], path), "3 C 3000, 4 D 4000, 5 E 5000");
    EXPECT_TEXT(board_at(players[5], path), "4 D 4000, 5 E 5000, 6 F 6000");
    EXPECT_TEXT(board_at(new_player("Absent"), path), "1 A 1000, 2 B 2000, 3 C 3000");
    EXPECT_TEXT(entries_of(page_after(get(players[3], path)->json, "limit=3")), "6 F 6000");
    EXPECT_PROBLEM(get(NOBODY, path), 401, "unauthorized", "around");
}
END_TEST

TEST(a_page_has_20_entries_unless_told)
{
    for (int i = 1; i <= 21; i++)
        scorer("Someone", i);
    ck_assert_int_eq(length_at(get(NOBODY, board_path(""))->json, "entries"), 20);
    ck_assert_int_eq(length_at(get(NOBODY, board_path("limit=100"))->json, "entries"), 21);
}
END_TEST

TEST(a_bad_query_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"limit=0", "limit"},  {"limit=101", "100"},     {"limit=1e1", "limit"},
        {"cursor=", "cursor"}, {"cursor=%ff", "cursor"}, {"around=you", "around"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT_PROBLEM(get(NOBODY, board_path(cases[i][0])), 400, "invalid_query", cases[i][1]);
}
END_TEST

TEST(a_cursor_is_url_safe_and_belongs_to_its_own_board)
{
    scorer("Ada", 10);
    scorer("Bo", 20);
    const char *cursor = text_at(get(NOBODY, board_path("limit=1"))->json, "next_cursor");
    EXPECT_TEXT(
        cursor + strspn(cursor, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"),
        "");
    EXPECT_PROBLEM(get(NOBODY, board_path(textf("cursor=%s", cursor + 1))), 400, "invalid_query",
                   "cursor");
    EXPECT_PROBLEM(get(NOBODY, textf("/v1/standings?cursor=%s", cursor)), 400, "invalid_query",
                   "cursor");
    puzzle = imported(SEVEN_ISLANDS);
    EXPECT_PROBLEM(get(NOBODY, board_path(textf("cursor=%s", cursor))), 400, "invalid_query",
                   "cursor");
}
END_TEST
