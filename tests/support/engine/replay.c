#include "tests/support/engine/replay.h"

#include "tests/support/test.h"

enum { MAX_LINKS = 2 * REPLAY_MAX_ISLANDS };

/* What the board and the steps so far have established. Sets of islands are bits of a word. */
struct known {
    const hashi_puzzle *puzzle;
    int islands, links;
    hashi_link ends[MAX_LINKS];
    int low[MAX_LINKS], high[MAX_LINKS];
    int lack[REPLAY_MAX_ISLANDS];
};

static uint64_t bit(int island)
{
    return (uint64_t)1 << island;
}

static uint64_t ends_of(const struct known *known, int link)
{
    return bit(known->ends[link].from) | bit(known->ends[link].to);
}

static int clue_of(const struct known *known, int island)
{
    return hashi_island_at(known->puzzle, island).clue;
}

static void take(struct known *known, int link, hashi_bound bound, int count)
{
    if (bound == HASHI_AT_MOST && count < known->high[link])
        known->high[link] = count;
    if (bound == HASHI_AT_LEAST && count > known->low[link]) {
        known->lack[known->ends[link].from] -= count - known->low[link];
        known->lack[known->ends[link].to] -= count - known->low[link];
        known->low[link] = count;
    }
}

static struct known known_from(const hashi_puzzle *puzzle, const uint8_t *board)
{
    struct known known = {puzzle, hashi_island_count(puzzle), .links = hashi_link_count(puzzle)};
    ck_assert_int_le(known.islands, REPLAY_MAX_ISLANDS);
    for (int island = 0; island < known.islands; island++)
        known.lack[island] = clue_of(&known, island);
    for (int link = 0; link < known.links; link++) {
        known.ends[link] = hashi_link_at(puzzle, link);
        known.high[link] = HASHI_MAX_BRIDGES;
        take(&known, link, HASHI_AT_LEAST, board ? board[link] : 0);
    }
    return known;
}

/* The most that a link can hold, at a glance. */
static int room(const struct known *known, int link)
{
    int from = known->lack[known->ends[link].from], to = known->lack[known->ends[link].to];
    int most = known->low[link] + (from < to ? from : to);
    return most < known->high[link] ? most : known->high[link];
}

static int built(const struct known *known, int link)
{
    return known->low[link];
}

static int sum_at(const struct known *known, int island, int (*of)(const struct known *, int))
{
    int sum = 0;
    for (int link = 0; link < known->links; link++)
        sum += ends_of(known, link) & bit(island) ? of(known, link) : 0;
    return sum;
}

static uint64_t reach(const struct known *known, uint64_t islands,
                      int (*by)(const struct known *, int), int without)
{
    for (uint64_t before = 0; before != islands;) {
        before = islands;
        for (int link = 0; link < known->links; link++)
            if (link != without && (ends_of(known, link) & islands) && by(known, link) > 0)
                islands |= ends_of(known, link);
    }
    return islands;
}

static int size_of(uint64_t islands)
{
    return __builtin_popcountll(islands);
}

static int lack_of(const struct known *known, uint64_t islands)
{
    int lack = 0;
    for (int island = 0; island < known->islands; island++)
        lack += islands & bit(island) ? known->lack[island] : 0;
    return lack;
}

static bool runs_across(const struct known *known, int across, int down)
{
    hashi_island left = hashi_island_at(known->puzzle, known->ends[across].from);
    hashi_island right = hashi_island_at(known->puzzle, known->ends[across].to);
    hashi_island top = hashi_island_at(known->puzzle, known->ends[down].from);
    hashi_island bottom = hashi_island_at(known->puzzle, known->ends[down].to);
    return left.x < top.x && top.x < right.x && top.y < left.y && left.y < bottom.y;
}

/* Whether a bridge between some of these islands crosses the link. */
static bool is_crossed(const struct known *known, int link, uint64_t among)
{
    for (int other = 0; other < known->links; other++)
        if (known->low[other] && !(ends_of(known, other) & ~among) &&
            (runs_across(known, link, other) || runs_across(known, other, link)))
            return true;
    return false;
}

static bool is_broken(const struct known *known)
{
    for (int link = 0; link < known->links; link++)
        if (known->low[link] > room(known, link) ||
            (known->low[link] && is_crossed(known, link, UINT64_MAX)))
            return true;
    for (int island = 0; island < known->islands; island++)
        if (sum_at(known, island, room) < clue_of(known, island))
            return true;
    return size_of(reach(known, bit(0), room, HASHI_NO_LINK)) < known->islands;
}

/* ---- Whether a step follows ---- */

static bool island_forces(const struct known *known, int island, const hashi_step *step)
{
    int others_most = sum_at(known, island, room) - room(known, step->link);
    int others_least = sum_at(known, island, built) - built(known, step->link);
    return step->count <= clue_of(known, island) - others_most &&
           (step->technique == HASHI_CAPACITY || others_most == others_least);
}

static bool would_close_group(const struct known *known, int link, int count)
{
    int more = count - known->low[link];
    uint64_t ends = ends_of(known, link);
    if (more <= 0 || known->lack[known->ends[link].from] != more ||
        known->lack[known->ends[link].to] != more)
        return false;
    uint64_t group = reach(known, ends, built, HASHI_NO_LINK);
    return size_of(group) < known->islands && lack_of(known, group & ~ends) == 0;
}

static bool follows(const struct known *known, const hashi_step *step)
{
    int from = known->ends[step->link].from, to = known->ends[step->link].to;
    bool is_lower = step->bound == HASHI_AT_LEAST;
    switch (step->technique) {
    case HASHI_ONLY_NEIGHBOR:
    case HASHI_CAPACITY:
        return is_lower && (island_forces(known, from, step) || island_forces(known, to, step));
    case HASHI_CROSSED:
        return !is_lower && step->count == 0 && is_crossed(known, step->link, UINT64_MAX);
    case HASHI_ISOLATED_PAIR:
        return !is_lower && known->islands > 2 && clue_of(known, from) == step->count + 1 &&
               clue_of(known, to) == step->count + 1;
    case HASHI_CLOSED_GROUP:
        return !is_lower && would_close_group(known, step->link, step->count + 1);
    case HASHI_ONLY_EXIT:
        return is_lower && step->count == 1 &&
               !(reach(known, bit(from), room, step->link) & bit(to));
    default:
        return false;
    }
}

static struct known supposing_opposite(const struct known *known, const hashi_step *step)
{
    struct known trial = *known;
    if (step->bound == HASHI_AT_LEAST)
        take(&trial, step->link, HASHI_AT_MOST, step->count - 1);
    else
        take(&trial, step->link, HASHI_AT_LEAST, step->count + 1);
    return trial;
}

static bool take_steps(struct known *known, const hashi_step *steps, int count,
                       const hashi_step *skip, bool may_look_ahead)
{
    for (const hashi_step *step = steps; count-- > 0; step++) {
        if (step == skip)
            continue;
        if (step->technique == HASHI_LOOKAHEAD && may_look_ahead) {
            struct known trial = supposing_opposite(known, step);
            if (!take_steps(&trial, step->steps, step->step_count, skip, false) ||
                !is_broken(&trial))
                return false;
        } else if (!follows(known, step)) {
            return false;
        }
        take(known, step->link, step->bound, step->count);
    }
    return true;
}

bool replay_proves(const hashi_puzzle *puzzle, const uint8_t *board, const hashi_hint *hint,
                   const hashi_step *skip)
{
    struct known known = known_from(puzzle, board);
    if (!take_steps(&known, hint->steps, hint->step_count, skip, true))
        return false;
    return hint->kind == HASHI_HINT_REMOVE ? is_broken(&known)
                                           : known.low[hint->link] >= hint->count;
}

/* ---- Whether the details are true ---- */

static uint64_t set_of(const int *islands, int count)
{
    uint64_t set = 0;
    for (int i = 0; i < count; i++)
        set |= bit(islands[i]);
    return set;
}

static bool surroundings_are_true(const struct known *known, int island,
                                  const hashi_surroundings *around)
{
    int most = 0;
    for (int i = 0; i < around->link_count; i++) {
        int link = around->links[i].link;
        if (ends_of(known, link) != (bit(island) | bit(around->links[i].neighbor)) ||
            around->links[i].least != built(known, link) ||
            around->links[i].most != room(known, link))
            return false;
        most += around->links[i].most;
    }
    return most == sum_at(known, island, room);
}

static bool conflict_is_true(const struct known *known, const hashi_conflict *conflict)
{
    uint64_t islands = set_of(conflict->islands, conflict->island_count);
    int first = conflict->islands[0], clue = clue_of(known, first);
    if (conflict->code == HASHI_ISLAND_OVER)
        return conflict->bridges == sum_at(known, first, built) && conflict->bridges > clue;
    if (conflict->code == HASHI_ISLAND_UNDER)
        return conflict->bridges == sum_at(known, first, room) && conflict->bridges < clue &&
               surroundings_are_true(known, first, &conflict->surroundings);
    if (conflict->code == HASHI_CROSSING) {
        int link = hashi_link_between(known->puzzle, first, conflict->islands[1]);
        return link != HASHI_NO_LINK && built(known, link) && is_crossed(known, link, islands);
    }
    return islands == reach(known, bit(first), room, HASHI_NO_LINK) &&
           size_of(islands) < known->islands &&
           conflict->code == (lack_of(known, islands) ? HASHI_DISCONNECTED : HASHI_SEALED_GROUP);
}

static bool islands_are_true(const struct known *known, const hashi_step *step)
{
    uint64_t islands = set_of(step->islands, step->island_count), ends = ends_of(known, step->link);
    int first = step->islands[0];
    switch (step->technique) {
    case HASHI_ONLY_NEIGHBOR:
    case HASHI_CAPACITY:
        return step->island_count == 1 && island_forces(known, first, step) &&
               surroundings_are_true(known, first, &step->surroundings);
    case HASHI_CROSSED:
        return step->island_count == 2 && is_crossed(known, step->link, islands);
    case HASHI_CLOSED_GROUP:
        return islands == reach(known, ends, built, HASHI_NO_LINK);
    case HASHI_ONLY_EXIT:
        return islands == reach(known, bit(first), room, step->link) &&
               2 * step->island_count <= known->islands;
    default:
        return islands == ends;
    }
}

static bool steps_are_true(struct known *known, const hashi_step *steps, int count)
{
    for (const hashi_step *step = steps; count-- > 0; step++) {
        if (step->built != built(known, step->link) || !islands_are_true(known, step))
            return false;
        if (step->technique == HASHI_LOOKAHEAD) {
            struct known trial = supposing_opposite(known, step);
            if (!steps_are_true(&trial, step->steps, step->step_count) ||
                !conflict_is_true(&trial, &step->conflict))
                return false;
        }
        take(known, step->link, step->bound, step->count);
    }
    return true;
}

bool replay_agrees_with_details(const hashi_puzzle *puzzle, const uint8_t *board,
                                const hashi_hint *hint)
{
    struct known known = known_from(puzzle, board);
    return hint->built == board[hint->link] &&
           steps_are_true(&known, hint->steps, hint->step_count) &&
           (hint->conflict.code == HASHI_NO_FAULT || conflict_is_true(&known, &hint->conflict));
}

/* ---- Grades ---- */

static void close_up(struct known *known, hashi_grade grade);

/* Whether the techniques up to a grade move a bound of a link by one. If so, `step` says how. */
static bool can_tighten(const struct known *known, hashi_grade grade, int link, hashi_bound bound,
                        hashi_step *step)
{
    if (known->low[link] >= room(known, link))
        return false;
    *step = (hashi_step){.link = link, .bound = bound};
    if (grade == HASHI_HARD) {
        step->count = bound == HASHI_AT_LEAST ? known->low[link] + 1 : room(known, link) - 1;
        struct known trial = supposing_opposite(known, step);
        close_up(&trial, HASHI_MEDIUM);
        return is_broken(&trial);
    }
    enum { EASY_ONES = 3, MEDIUM_ONES = 2 };
    static const hashi_technique tried[EASY_ONES + MEDIUM_ONES] = {
        HASHI_CAPACITY, HASHI_CROSSED, HASHI_ISOLATED_PAIR, HASHI_CLOSED_GROUP, HASHI_ONLY_EXIT};
    int lowest = known->low[link] + (bound == HASHI_AT_LEAST);
    int highest = bound == HASHI_AT_LEAST ? lowest : room(known, link) - 1;
    for (int i = 0; i < EASY_ONES + (grade == HASHI_EASY ? 0 : MEDIUM_ONES); i++) {
        step->technique = tried[i];
        for (step->count = bound == HASHI_AT_LEAST ? lowest : 0; step->count <= highest;
             step->count++)
            if (follows(known, step))
                return true;
    }
    return false;
}

static void close_up(struct known *known, hashi_grade grade)
{
    if (grade > HASHI_EASY)
        close_up(known, grade - 1);
    for (bool changed = true; changed && !is_broken(known);) {
        changed = false;
        for (int each = 0; each < 2 * known->links; each++) {
            hashi_step step;
            if (can_tighten(known, grade, each / 2, each % 2, &step)) {
                take(known, step.link, step.bound, step.count);
                changed = true;
            }
        }
    }
}

/* The lowest grade whose techniques leave the islands lacking less than this in all. */
static hashi_grade lowest_grade(struct known known, int lack)
{
    hashi_grade grade = HASHI_EASY;
    for (; grade < HASHI_EXTREME; grade++) {
        close_up(&known, grade);
        if (lack_of(&known, UINT64_MAX) < lack)
            break;
    }
    return grade;
}

hashi_grade replay_easiest_grade(const hashi_puzzle *puzzle, const uint8_t *board)
{
    struct known known = known_from(puzzle, board);
    return lowest_grade(known, lack_of(&known, UINT64_MAX));
}

hashi_grade replay_difficulty(const hashi_puzzle *puzzle)
{
    return lowest_grade(known_from(puzzle, NULL), 1);
}

static bool one_step_builds(const struct known *known, hashi_grade grade)
{
    hashi_step step;
    for (int link = 0; link < known->links; link++)
        if (can_tighten(known, grade, link, HASHI_AT_LEAST, &step))
            return true;
    return false;
}

int replay_fewest_steps(const hashi_puzzle *puzzle, const uint8_t *board, hashi_grade grade)
{
    struct known known = known_from(puzzle, board);
    if (one_step_builds(&known, grade))
        return 1;
    for (int link = 0; link < known.links; link++) {
        hashi_step step;
        if (!can_tighten(&known, grade, link, HASHI_AT_MOST, &step))
            continue;
        struct known after = known;
        take(&after, link, step.bound, step.count);
        if (one_step_builds(&after, grade))
            return 2;
    }
    return 3;
}
