/* A kind of puzzle that has run out. Here every search gets the same seed, and so looks at the same
 * few boards; all else stays random. */
#include <sodium.h>
#include <string.h>

#include "tests/support/service/play.h"

enum { SEED_SIZE = 32, RACES_OF_A_PLAYER = 10, MORE_THAN_A_SEARCH_SEES = 1000 };

#define SMALL "{'size': 5}"
#define RANDOM_SMALL "/v1/puzzles/random?size=5"

static void fill_all_but_seeds(void *const bytes, const size_t size)
{
    if (size == SEED_SIZE)
        memset(bytes, 0, size);
    else
        randombytes_sysrandom_implementation.buf(bytes, size);
}

static void set_up(void)
{
    static randombytes_implementation rigged;
    rigged = randombytes_sysrandom_implementation;
    rigged.buf = fill_all_but_seeds;
    randombytes_set_implementation(&rigged);
    serve();
}

FIXTURE(set_up, audit_and_stop)

static const struct client_reply *open_lobbies_until_refused(void)
{
    struct caller maker = NOBODY;
    const struct client_reply *reply = NULL;
    for (int i = 0; i < MORE_THAN_A_SEARCH_SEES && (!reply || reply->status == 201); i++) {
        if (i % RACES_OF_A_PLAYER == 0)
            maker = new_player("Maker");
        reply = post(maker, "/v1/races", SMALL);
    }
    return reply;
}

TEST(a_search_gives_up_by_name_and_takes_a_past_races_puzzle_as_a_last_resort)
{
    struct caller ada = new_player("Ada"), bo = new_player("Bo");
    json_t *stocked = get(ada, RANDOM_SMALL)->json, *race = enter_race(bo, new_race(ada, SMALL));
    post(ada, race_path(race, "/start"), NULL);
    json_t *raced = at(game_in_race(ada, race), "puzzle");

    EXPECT_PROBLEM(open_lobbies_until_refused(), 409, "kind_exhausted", "");
    new_game(ada, stocked);
    EXPECT(get(ada, RANDOM_SMALL), 200, "{'id': '%s', 'played': true}", id_of(stocked));

    clock_advance(HOURS(1));
    race = enter_race(bo, new_race(ada, SMALL));
    post(ada, race_path(race, "/start"), NULL);
    EXPECT_SAME(at(game_in_race(ada, race), "puzzle.islands"), at(raced, "islands"));
}
END_TEST
