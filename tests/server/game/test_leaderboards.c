/* Ranks and pages against a sorted array, while seeded scores come and go. */
#include "db/pages.h"

#include <stdlib.h>

#include "db/leagues.h"
#include "server/game/moderation.h"
#include "tests/support/db/bare_games.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/service/daemon.h"
#include "tests/support/test.h"

FIXTURE(bare_db_open, bare_db_close)

enum { ROUNDS = 5, NEWCOMERS = 30, REMOVALS = 8, PLAYERS = ROUNDS * NEWCOMERS, SEEDS = 3 };

static struct model {
    uint64_t seed;
    struct stored_puzzle *puzzle;
    int64_t league;
    int count;
    struct score {
        struct position position;
        int64_t game;
        bool is_hidden, is_erased, is_in_league;
    } scores[PLAYERS];
} model;

/* Half of all scores tie, and a quarter lie at the edges of the tree's buckets. */
static int64_t random_score(uint64_t *seed)
{
    int kind = random_below(seed, 4);
    if (kind < 2)
        return 60000 + random_below(seed, 3);
    if (kind == 2)
        return (INT64_C(1) << 6 * random_below(seed, 7)) - random_below(seed, 2);
    return random_below(seed, 1 << 30);
}

static void add_score(struct db_tx *tx)
{
    struct score *score = &model.scores[model.count++];
    int64_t player = bare_db_add_player(tx);
    struct game game = bare_start(tx, player, model.puzzle);
    *score = (struct score){{random_score(&model.seed), db_now(tx), player},
                            game.id,
                            .is_in_league = random_below(&model.seed, 3) == 0};
    bare_solve(tx, &game, model.puzzle, score->position.key);
    if (score->is_in_league)
        leagues_add_member(tx, model.league, player);
}

static void remove_or_restore_score(struct db_tx *tx)
{
    struct score *score = &model.scores[random_below(&model.seed, model.count)];
    struct game game;
    struct player player;
    if (score->is_erased)
        return;
    ck_assert(players_get(tx, score->position.player, &player) &&
              games_get(tx, score->game, &game));
    score->is_erased = random_below(&model.seed, 3) == 0;
    if (score->is_erased)
        bare_erase(tx, &player);
    else
        moderation_hide(tx, &game, score->is_hidden ^= true);
}

static bool play_round(struct db_tx *tx, void *context)
{
    (void)context;
    if (!model.puzzle) {
        model.puzzle = bare_db_add_puzzle(tx, "1.1");
        model.league = leagues_add(tx, "League");
        leagues_add_member(tx, model.league, bare_db_add_player(tx));
    }
    for (int i = 0; i < NEWCOMERS; i++)
        add_score(tx);
    for (int i = 0; i < REMOVALS; i++)
        remove_or_restore_score(tx);
    return true;
}

static int compare_positions(const void *one, const void *other)
{
    const struct position *a = one, *b = other;
    int64_t difference = a->key != b->key                   ? a->key - b->key
                         : a->finished_at != b->finished_at ? a->finished_at - b->finished_at
                                                            : a->player - b->player;
    return (difference > 0) - (difference < 0);
}

struct listing {
    struct leaderboard_view view;
    int count;
    struct position order[PLAYERS];
};

static int64_t naive_rank(const struct listing *listing, int64_t key)
{
    int below = 0;
    while (below < listing->count && listing->order[below].key < key)
        below++;
    return below + 1;
}

/* Returns where the next page starts. */
static struct position check_page(struct db_tx *tx, const struct listing *listing,
                                  struct page_request request, int first)
{
    struct position after = request.after;
    int size = request.size;
    struct page page;
    pages_read(tx, listing->view, request, &page);
    int left = listing->count - first;
    ck_assert(page.total == listing->count && page.has_more == (left > size) &&
              page.count == (left < size ? left : size));
    for (int i = 0; i < page.count; i++) {
        after = listing->order[first + i];
        if (compare_positions(&page.entries[i].position, &after) != 0 ||
            !*page.entries[i].player.id || page.entries[i].rank != naive_rank(listing, after.key))
            ck_abort_msg("entry %d is wrong in pages of %d", first + i, size);
    }
    return after;
}

static void check_around(struct db_tx *tx, const struct listing *listing, int place, int size)
{
    int first = place - (size - 1) / 2;
    if (first > listing->count - size)
        first = listing->count - size;
    check_page(tx, listing, (struct page_request){size, .around = listing->order[place].player},
               first > 0 ? first : 0);
}

static bool check_view(struct db_tx *tx, void *context)
{
    static const int sizes[] = {2, 7, MAX_PAGE_SIZE};
    struct listing listing = {.view = *(struct leaderboard_view *)context};
    for (const struct score *score = model.scores; score < model.scores + model.count; score++)
        if (!score->is_hidden && !score->is_erased && (score->is_in_league || !listing.view.league))
            listing.order[listing.count++] = score->position;
    qsort(listing.order, listing.count, sizeof *listing.order, compare_positions);
    for (int i = 0; i < LENGTH(sizes); i++) {
        struct position after = {0};
        for (int first = 0; first <= listing.count; first += sizes[i])
            after = check_page(tx, &listing, (struct page_request){sizes[i], after}, first);
    }
    check_page(tx, &listing, (struct page_request){3, .around = INT32_MAX}, 0);
    for (int place = 0; place < listing.count; place++) {
        int64_t nearby = listing.order[place].key + place % 2;
        if (!listing.view.league)
            ck_assert_int_eq(pages_rank(tx, listing.view.leaderboard, nearby),
                             naive_rank(&listing, nearby));
        check_around(tx, &listing, place, 1 + place % 6);
    }
    return true;
}

static bool erase_everyone(struct db_tx *tx, void *context)
{
    (void)context;
    struct player player;
    for (int i = 0; i < model.count; i++)
        if (players_get(tx, model.scores[i].position.player, &player))
            bare_erase(tx, &player);
    return true;
}

TEST_EACH(every_page_and_rank_is_that_of_a_sorted_array, SEEDS)
{
    model = (struct model){.seed = _i};
    for (int round = 0; round < ROUNDS; round++) {
        clock_advance(round % 2 ? -1000 : 700);
        bare_db_write(play_round, NULL);
        ck_assert_int_eq(
            db_read(bare_db, check_view, &(struct leaderboard_view){model.puzzle->id, 0}), DB_OK);
        ck_assert_int_eq(db_read(bare_db, check_view,
                                 &(struct leaderboard_view){model.puzzle->id, model.league}),
                         DB_OK);
    }
    assert_sound(bare_db_location());
    bare_db_write(erase_everyone, NULL);
    ck_assert_int_eq(scratch_db_execute(bare_db_location(), "SELECT count(*) FROM rank_counts"), 0);
    stored_puzzle_release(model.puzzle);
}
END_TEST
