/* Seeded weeks of play and moderation. At the end the standings must be what the games add up to,
 * in their order, and the audit must find nothing. */
#include <string.h>

#include "tests/support/engine/random_puzzles.h"
#include "tests/support/service/play.h"

FIXTURE(serve, audit_and_stop)

enum { PLAYERS = 6, TURNS = 300, SEEDS = 3 };

static struct member {
    struct caller caller;
    bool is_banned;
    int game_count;
    struct {
        json_t *solved;
        bool is_hidden;
    } games[TURNS];
} members[PLAYERS];

/* Few different times, so that totals tie. */
static void solve_a_daily(struct member *member, uint64_t *seed)
{
    const char *body = textf("{'puzzle_id': '%s'}", id_of(daily_of(NULL, 5)));
    const struct client_reply *start = post(member->caller, "/v1/games", body);
    if (start->status != 201)
        return;
    member->games[member->game_count++].solved =
        finish_after(member->caller, start->json, SECONDS(10 + 10 * random_below(seed, 2)));
}

static void take_turn(struct member *member, uint64_t *seed)
{
    int roll = random_below(seed, 100);
    if (roll < 60) {
        solve_a_daily(member, seed);
    } else if (roll < 68) {
        clock_advance(DAYS(1));
    } else if (roll < 78) {
        member->is_banned = !member->is_banned && random_below(seed, 2);
        set_banned(member->caller, member->is_banned);
    } else if (roll < 80) {
        EXPECT_STATUS(delete_at(ADMIN, textf("/v1/admin/players/%s", member->caller.id)), 204);
        *member = (struct member){.caller = new_player("Newcomer")};
    } else if (member->game_count) {
        int game = random_below(seed, member->game_count);
        set_hidden(member->games[game].solved, member->games[game].is_hidden ^= true);
    }
}

struct total {
    int64_t solved, score_ms, finished_at;
};

static struct total total_of(const struct member *member, const json_t *standings)
{
    bool has_ends = at(standings, "from");
    struct total total = {0};
    for (int i = 0; i < member->game_count && !member->is_banned; i++) {
        const json_t *game = member->games[i].solved;
        const char *date = text_at(game, "date");
        if (member->games[i].is_hidden ||
            (has_ends && (strcmp(date, text_at(standings, "from")) < 0 ||
                          strcmp(date, text_at(standings, "to")) > 0)))
            continue;
        total = (struct total){total.solved + 1, total.score_ms + number_at(game, "score_ms"),
                               instant_of(text_at(game, "solved_at"))};
    }
    return total;
}

static void expect_standings(const char *query)
{
    json_t *standings = EXPECT_STATUS(get(NOBODY, textf("/v1/standings?size=5&%s", query)), 200);
    int listed = 0;
    for (int i = 0; i < PLAYERS; i++) {
        struct total own = total_of(&members[i], standings);
        int better = 0, tied_earlier = 0;
        for (int j = 0; j < PLAYERS; j++) {
            struct total other = total_of(&members[j], standings);
            better += other.solved > own.solved ||
                      (other.solved == own.solved && other.score_ms < own.score_ms);
            tied_earlier += other.solved == own.solved && other.score_ms == own.score_ms &&
                            other.finished_at < own.finished_at;
        }
        listed += own.solved > 0;
        if (own.solved)
            EXPECT_JSON(at(standings, textf("entries.%d", better + tied_earlier)),
                        "{'player': {'id': '%s'}, 'rank': %d, 'solved': %d, 'score_ms': %d}",
                        members[i].caller.id, better + 1, (int)own.solved, (int)own.score_ms);
    }
    ck_assert_int_eq(number_at(standings, "total"), listed);
}

TEST_EACH(the_standings_follow_from_the_games_whatever_happens, SEEDS)
{
    uint64_t seed = _i;
    clock_set("2026-03-20T01:00:00Z");
    for (int i = 0; i < PLAYERS; i++)
        members[i] = (struct member){.caller = new_player("Member")};
    for (int turn = 1; turn <= TURNS; turn++) {
        take_turn(&members[random_below(&seed, PLAYERS)], &seed);
        expect_standings(turn % 2 ? "period=week" : "period=month");
    }
    expect_standings("period=week&date=2026-03-29");
    expect_standings("period=month&date=2026-03-29");
    expect_standings("period=all");
    ck_assert_int_gt(stored_number("SELECT count(*) FROM entries"), 2 * PLAYERS);
}
END_TEST
