/* Hints on seeded boards, each replayed by tests/support/engine/replay.h. */
#include <string.h>

#include "engine/logic/techniques.h"
#include "tests/support/engine/brute_force.h"
#include "tests/support/engine/hints.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/engine/replay.h"
#include "tests/support/test.h"

static const hashi_grade grade_of[] = {
    [HASHI_CLOSED_GROUP] = HASHI_MEDIUM,
    [HASHI_ONLY_EXIT] = HASHI_MEDIUM,
    [HASHI_LOOKAHEAD] = HASHI_HARD,
    [HASHI_SEARCH] = HASHI_EXTREME,
};

enum { MOST_STEPS = 32 };

struct game {
    hashi_puzzle *puzzle;
    uint8_t solution[HASHI_MAX_LINKS], board[HASHI_MAX_LINKS];
    int builds[HASHI_SEARCH + 1];         /* by technique */
    int removals[HASHI_SEALED_GROUP + 1]; /* by conflict */
    int removals_with_steps, further_bridges;
    int most_lookaheads; /* in one hint */
};

static void check_proof(const struct game *game, const hashi_hint *hint)
{
    ck_assert(replay_proves(game->puzzle, game->board, hint, NULL));
    ck_assert(replay_agrees_with_details(game->puzzle, game->board, hint));
    for (int i = 0; i < hint->step_count; i++) {
        const hashi_step *step = &hint->steps[i];
        ck_assert_msg(!replay_proves(game->puzzle, game->board, hint, step), "an idle step");
        for (int inner = 0; inner < step->step_count; inner++)
            ck_assert_msg(!replay_proves(game->puzzle, game->board, hint, &step->steps[inner]),
                          "an idle inner step");
    }
}

/* Each further bridge follows by one more count, and no bridge of that count is left out. */
static void check_bridges(struct game *game, const hashi_hint *hint)
{
    hashi_step steps[MOST_STEPS];
    ck_assert_int_lt(hint->step_count, MOST_STEPS);
    memcpy(steps, hint->steps, hint->step_count * sizeof *steps);
    const hashi_step *last = &steps[hint->step_count - 1];
    hashi_hint further = {.steps = steps, .step_count = hint->step_count + 1};
    uint8_t given[HASHI_MAX_LINKS];
    memcpy(given, game->board, hashi_link_count(game->puzzle));
    for (int i = 0; i < hint->bridge_count; i++) {
        further.link = hashi_link_between(game->puzzle, hint->bridges[i].from, hint->bridges[i].to);
        further.count = hint->bridges[i].count;
        ck_assert((i == 0) == (further.link == hint->link) && further.count > given[further.link]);
        given[further.link] = (uint8_t)further.count;
        steps[hint->step_count] =
            (hashi_step){HASHI_CAPACITY, further.link, HASHI_AT_LEAST, further.count};
        ck_assert(i == 0 || replay_proves(game->puzzle, game->board, &further, NULL));
    }
    int spare = -hashi_island_at(game->puzzle, last->islands[0]).clue;
    for (int i = 0; i < last->surroundings.link_count; i++)
        spare += last->surroundings.links[i].most;
    for (int i = 0; i < last->surroundings.link_count; i++)
        ck_assert(given[last->surroundings.links[i].link] >=
                  last->surroundings.links[i].most - spare);
    game->further_bridges += hint->bridge_count - 1;
}

static void check_build(struct game *game, const hashi_hint *hint)
{
    hashi_grade grade = grade_of[hint->technique];
    game->builds[hint->technique]++;
    ck_assert(game->board[hint->link] < hint->count && hint->count <= game->solution[hint->link]);
    ck_assert_int_eq(grade, replay_easiest_grade(game->puzzle, game->board));
    if (grade == HASHI_EXTREME) {
        ck_assert_int_eq(hint->step_count, 0);
        return;
    }
    check_proof(game, hint);
    check_bridges(game, hint);
    hashi_technique hardest = HASHI_ONLY_NEIGHBOR;
    int lookaheads = 0;
    for (int i = 0; i < hint->step_count; i++) {
        if (hashi_technique_rank(hint->steps[i].technique) > hashi_technique_rank(hardest))
            hardest = hint->steps[i].technique;
        lookaheads += hint->steps[i].technique == HASHI_LOOKAHEAD;
    }
    ck_assert_int_eq(hint->technique, hardest);
    if (lookaheads > game->most_lookaheads)
        game->most_lookaheads = lookaheads;
    if (grade < HASHI_HARD)
        ck_assert_int_eq(hint->step_count < 3 ? hint->step_count : 3,
                         replay_fewest_steps(game->puzzle, game->board, grade));
}

static void check_removal(struct game *game, const hashi_hint *hint)
{
    game->removals[hint->conflict.code]++;
    game->removals_with_steps += hint->step_count > 0;
    ck_assert_int_gt(game->board[hint->link], game->solution[hint->link]);
    ck_assert_int_eq(hint->count, game->solution[hint->link]);
    if (hint->conflict.code != HASHI_NO_FAULT)
        check_proof(game, hint);
    else
        ck_assert(hint->step_count == 0 && !replay_proves(game->puzzle, game->board, hint, NULL));
}

/* Checks the hint and makes its move. Returns its kind. */
static hashi_hint_kind play_hint(struct game *game)
{
    hashi_hint *hint;
    ck_assert_int_eq(hashi_find_hint(game->puzzle, game->solution, game->board, NULL, &hint),
                     HASHI_OK);
    hashi_hint_kind kind = hint->kind;
    if (kind == HASHI_HINT_BUILD)
        check_build(game, hint);
    if (kind == HASHI_HINT_REMOVE)
        check_removal(game, hint);
    if (kind != HASHI_HINT_SOLVED)
        game->board[hint->link] = (uint8_t)hint->count;
    hashi_hint_free(hint);
    return kind;
}

static void play_to_the_end(struct game *game)
{
    while (play_hint(game) != HASHI_HINT_SOLVED)
        continue;
    ck_assert_mem_eq(game->board, game->solution, hashi_link_count(game->puzzle));
    hashi_puzzle_free(game->puzzle);
}

/* False, with nothing to free, unless the puzzle has one solution. */
static bool start(struct game *game, hashi_puzzle *puzzle)
{
    static uint8_t solutions[2][HASHI_MAX_LINKS];
    if (brute_force(puzzle, 2, solutions) != 1) {
        hashi_puzzle_free(puzzle);
        return false;
    }
    game->puzzle = puzzle;
    memcpy(game->solution, solutions[0], hashi_link_count(puzzle));
    memset(game->board, 0, hashi_link_count(puzzle));
    return true;
}

static hashi_puzzle *small_puzzle(uint64_t *seed)
{
    int side = 4 + random_below(seed, 4);
    return planted_puzzle(seed,
                          (struct sketch){side, side, 2 * side, random_below(seed, 2), 15, 20});
}

/* Builds some of the solution's bridges, at random. */
static void build_some(struct game *game, uint64_t *seed)
{
    int percent = random_below(seed, 100);
    for (int link = 0; link < hashi_link_count(game->puzzle); link++)
        for (int bridge = 0; bridge < game->solution[link]; bridge++)
            game->board[link] += random_below(seed, 100) < percent;
}

TEST(hints_prove_every_bridge_from_empty_and_partial_boards)
{
    static struct game game;
    uint64_t seed = 2;
    for (int round = 0; round < 3000; round++) {
        if (!start(&game, small_puzzle(&seed)))
            continue;
        if (round % 2)
            build_some(&game, &seed);
        play_to_the_end(&game);
    }
    for (hashi_technique technique = 0; technique < HASHI_SEARCH; technique++)
        ck_assert_int_gt(game.builds[technique], 0);
    ck_assert_int_gt(game.further_bridges, 0);
}

TEST(hints_take_back_every_mistake_before_they_build)
{
    static struct game game;
    uint64_t seed = 3;
    for (int round = 0; round < 6000; round++) {
        if (!start(&game, small_puzzle(&seed)))
            continue;
        int links = hashi_link_count(game.puzzle);
        if (round % 2)
            build_some(&game, &seed);
        for (int slips = 1 + round % 3; slips > 0; slips--) {
            int link = random_below(&seed, links);
            game.board[link] =
                game.solution[link] < HASHI_MAX_BRIDGES ? game.solution[link] + 1 : 0;
        }
        while (play_hint(&game) == HASHI_HINT_REMOVE)
            continue;
        for (int link = 0; link < links; link++)
            ck_assert_int_le(game.board[link], game.solution[link]);
        hashi_puzzle_free(game.puzzle);
    }
    for (hashi_fault_code code = HASHI_CROSSING; code <= HASHI_SEALED_GROUP; code++)
        ck_assert_int_gt(game.removals[code], 0);
    ck_assert_int_gt(game.removals_with_steps, 100);
}

TEST(a_bridge_may_take_several_lookaheads)
{
    static struct game game;
    ck_assert(start(&game, puzzle_of(SEVERAL_LOOKAHEADS_PUZZLE)));
    play_to_the_end(&game);
    ck_assert_int_ge(game.most_lookaheads, 2);
    ck_assert_int_eq(game.builds[HASHI_SEARCH], 0);
}

TEST(search_is_admitted_where_no_technique_applies)
{
    static struct game game;
    ck_assert(start(&game, puzzle_of(EXTREME_PUZZLE)));
    play_to_the_end(&game);
    ck_assert_int_gt(game.builds[HASHI_SEARCH], 0);
}
