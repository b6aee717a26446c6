#include "engine/solve/propagate.h"

#include "engine/solve/clauses.h"
#include "engine/solve/explain.h"
#include "engine/solve/trail.h"

enum { FIRST_BITS = 0x55 }; /* of each link in a tally */

/* The open variables that must get a bound on this side, since the other side has too little slack
 * for their opposites. With a slack of 1, those are the weak bounds of links that are wide open. */
static inline unsigned forced_bits(struct tally tally, enum side side)
{
    unsigned wide_open = tally.open & tally.open >> 1 & FIRST_BITS;
    int slack = tally.slack[!side];
    return (tally.open & -(slack == 0)) | (wide_open << side & -(slack == 1));
}

static inline void force(struct solver *solver, int island, unsigned bits, enum side side)
{
    const int16_t *links = solver->puzzle->junctions[island].links;
    while (bits) {
        /* Weak bounds go first, and so no twin is ever left behind. */
        int bit = side == LOWER ? __builtin_ctz(bits) : 31 - __builtin_clz(bits);
        bits ^= 1U << bit;
        record(solver, literal_of(links[bit / 2], 2 * (bit % 2) + side),
               (struct reason){BY_ISLAND, island});
    }
}

/* Answers a bound on one side of one of the island's links with bounds on the other side. */
static inline bool balance_island(struct solver *solver, int island, enum side side)
{
    struct tally tally = solver->tallies[island];
    if (tally.slack[side] < 0) {
        hashi_blame_island(solver, island, side);
        return false;
    }
    unsigned bits = forced_bits(tally, !side);
    if (bits)
        force(solver, island, bits, !side);
    return true;
}

static bool close_crossings(struct solver *solver, int built)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    int link = link_of(built);
    for (int i = puzzle->first_crossing[link]; i < puzzle->first_crossing[link + 1]; i++) {
        int closed = literal_of(puzzle->crossings[i], NONE);
        if (is_open(solver, closed)) {
            assign(solver, closed, (struct reason){BY_LITERAL, built});
        } else if (!holds(solver, closed)) {
            solver->conflict.count = 0;
            push(&solver->conflict, built);
            push(&solver->conflict, negated(closed));
            return false;
        }
    }
    return true;
}

/* Moves one of a clause's watches to a literal that is not false, if it has any. */
static inline bool move_watch(struct solver *solver, uint32_t offset, int watch)
{
    struct clause *clause = clause_at(&solver->clauses, offset);
    for (int i = 2; i < clause->size; i++) {
        int literal = clause->literals[i];
        if (solver->truth[literal] != IS_FALSE) {
            clause->literals[i] = clause->literals[watch];
            clause->literals[watch] = literal;
            clause->next_watch[watch] = solver->clauses.first_watch[literal];
            solver->clauses.first_watch[literal] = offset;
            return true;
        }
    }
    return false;
}

static bool visit_watches(struct solver *solver, int falsified)
{
    uint32_t *entry = &solver->clauses.first_watch[falsified];
    while (*entry != NO_CLAUSE) {
        uint32_t offset = *entry;
        struct clause *clause = clause_at(&solver->clauses, offset);
        int watch = clause->literals[1] == falsified, other = clause->literals[!watch];
        uint32_t next = clause->next_watch[watch];
        solver->work++;
        if (!holds(solver, other)) {
            if (move_watch(solver, offset, watch)) {
                *entry = next;
                continue;
            }
            if (!is_open(solver, other)) {
                hashi_blame_clause(solver, offset);
                return false;
            }
            assign(solver, other, (struct reason){BY_CLAUSE, offset});
        }
        entry = &clause->next_watch[watch];
    }
    return true;
}

bool hashi_propagate(struct solver *solver)
{
    while (solver->propagated < solver->trail.count) {
        int literal = solver->trail.at[solver->propagated++];
        const struct end *ends = solver->ends[link_of(literal)];
        solver->work++;
        if ((claim_of(literal) == SOME && !close_crossings(solver, literal)) ||
            !balance_island(solver, ends[0].island, side_of(literal)) ||
            !balance_island(solver, ends[1].island, side_of(literal)) ||
            !visit_watches(solver, negated(literal)))
            return false;
    }
    return true;
}

/* Two 1s may not join, nor two 2s share a double, unless they are the whole board. */
static void keep_pairs_open(struct solver *solver)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    for (int link = 0; link < puzzle->link_count && puzzle->island_count > 2; link++) {
        int clue = puzzle->islands[puzzle->links[link].from].clue;
        if (clue <= HASHI_MAX_BRIDGES && clue == puzzle->islands[puzzle->links[link].to].clue)
            assign(solver, literal_of(link, clue == 1 ? NONE : NOT_DOUBLE),
                   (struct reason){BY_CHOICE, 0});
    }
}

bool hashi_apply_clues(struct solver *solver)
{
    keep_pairs_open(solver);
    for (int island = 0; island < solver->puzzle->island_count; island++)
        if (!balance_island(solver, island, LOWER) || !balance_island(solver, island, UPPER))
            return false;
    return true;
}
