/* Undo, redo and the replay of a game, against a model that keeps whole boards. */
#include "db/changes.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/db/bare_db.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

FIXTURE(bare_db_open, bare_db_close)

/* A ladder. It has more than 64 links, so that a link's number takes both bytes of a delta. */
enum { RUNGS = 30, LINKS = 3 * RUNGS - 2, CHANGES = 400, SEEDS = 3 };

struct board {
    uint8_t counts[LINKS];
};

static struct model {
    uint64_t seed;
    struct board timeline[CHANGES + 1]; /* undo and redo walk along it */
    int present, newest;
    struct board after[CHANGES + 1]; /* by seq */
    struct change made[CHANGES + 1];
} model;

/* Doubles along the top and down each rung fill every island, so nothing else is a solution. */
static struct stored_puzzle *add_ladder(struct db_tx *tx)
{
    char top[RUNGS + 1] = "", bottom[RUNGS + 1] = "", rows[2 * RUNGS + 2];
    memset(top, '6', RUNGS);
    memset(bottom, '2', RUNGS);
    top[0] = top[RUNGS - 1] = '4';
    snprintf(rows, sizeof rows, "%s/%s", top, bottom);
    return bare_db_add_puzzle(tx, rows);
}

/* Gives the change, and the board that a move or a restart asks for. */
static struct change make_in_model(struct board *wanted)
{
    static const enum change_kind kinds[] = {CHANGE_MOVE, CHANGE_MOVE,   CHANGE_MOVE, CHANGE_UNDO,
                                             CHANGE_UNDO, CHANGE_UNDO,   CHANGE_UNDO, CHANGE_REDO,
                                             CHANGE_REDO, CHANGE_RESTART};
    struct change change = {.kind = kinds[random_below(&model.seed, LENGTH(kinds))]};
    *wanted = change.kind == CHANGE_MOVE ? model.timeline[model.present] : (struct board){0};
    if (change.kind == CHANGE_MOVE) {
        for (int moves = random_below(&model.seed, 4); moves > 0; moves--) {
            int link = random_below(&model.seed, LINKS);
            wanted->counts[link] = (uint8_t)random_below(&model.seed, 3);
        }
        change.request = digest_of(wanted, sizeof *wanted);
    }
    if (change.kind == CHANGE_UNDO)
        model.present -= model.present > 0;
    else if (change.kind == CHANGE_REDO)
        model.present += model.present < model.newest;
    else if (memcmp(wanted, &model.timeline[model.present], sizeof *wanted) != 0)
        model.timeline[model.newest = ++model.present] = *wanted;
    return change;
}

static void check_position(const struct game *game, int seq)
{
    ck_assert_msg(game->seq == seq &&
                      memcmp(game->board, &model.timeline[model.present], LINKS) == 0 &&
                      !game->undo_top == (model.present == 0) &&
                      !game->redo_top == (model.present == model.newest),
                  "the game differs from the model after change %d", seq);
}

static void check_history(struct db_tx *tx, const struct game *game)
{
    struct past_change past = {0};
    struct sql_rows *rows = changes_list(tx, game);
    for (int seq = 1; seq <= CHANGES; seq++) {
        const struct change *made = &model.made[seq], *before = made - 1;
        int altered = 0;
        for (int link = 0; link < LINKS; link++)
            altered += model.after[seq].counts[link] != model.after[seq - 1].counts[link];
        ck_assert(changes_next(rows, game, &past) && past.seq == seq && past.kind == made->kind);
        ck_assert(past.altered_count == altered &&
                  memcmp(past.board, &model.after[seq], LINKS) == 0);
        bool is_repeat = seq > 1 && made->kind == before->kind &&
                         memcmp(&made->request, &before->request, sizeof made->request) == 0;
        ck_assert(changes_include(tx, game, seq, made) &&
                  changes_include(tx, game, seq - 1, made) == is_repeat);
    }
    ck_assert(!changes_next(rows, game, &past));
}

static bool play_against_model(struct db_tx *tx, void *context)
{
    (void)context;
    struct stored_puzzle *ladder = add_ladder(tx);
    struct game game;
    ck_assert(games_get(tx, games_start(tx, bare_db_add_player(tx), ladder, 0, 0), &game));
    ck_assert_int_eq(game.link_count, LINKS);
    for (int seq = 1; seq <= CHANGES; seq++) {
        struct board wanted;
        model.made[seq] = make_in_model(&wanted);
        model.after[seq] = model.timeline[model.present];
        changes_make(tx, &game, ladder->puzzle, &model.made[seq], wanted.counts);
        check_position(&game, seq);
        ck_assert(games_get(tx, game.id, &game));
        check_position(&game, seq);
    }
    check_history(tx, &game);
    stored_puzzle_release(ladder);
    return true;
}

TEST_EACH(any_run_of_changes_ends_where_the_model_does, SEEDS)
{
    model = (struct model){.seed = _i};
    bare_db_write(play_against_model, NULL);
}
END_TEST
