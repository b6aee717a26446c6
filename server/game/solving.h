/* What the service tells of a puzzle that somebody brings: its solutions, and how hard it is. */
#ifndef SERVER_GAME_SOLVING_H
#define SERVER_GAME_SOLVING_H

#include "db/puzzles.h"

struct answer {
    int solutions;                           /* 0, 1, or 2 for several */
    uint8_t solution[HASHI_MAX_LINKS];       /* set with one or more */
    uint8_t other_solution[HASHI_MAX_LINKS]; /* set with several */

    /* Set with exactly one solution. */
    hashi_grade difficulty;
    int rating; /* in tenths */
    hashi_technique_set techniques;
};

/* Solves, grades and rates. This may use up the whole budget, so it never runs in a transaction. */
hashi_status answer_find(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer);

/* Its two halves. The first solves and grades. The second sets the rating and the techniques of an
 * answer that has its one solution. */
hashi_status answer_solve(const hashi_puzzle *puzzle, const hashi_budget *budget,
                          struct answer *answer);
hashi_status answer_rate(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer);

/* Gives a puzzle that is about to be stored its answer, which has one solution. */
void answer_apply(const struct answer *answer, struct stored_puzzle *stored);

/* Why a puzzle has no solution. It takes some milliseconds at most. The caller frees it; NULL if
 * memory ran out. */
hashi_reason *answer_find_reason(const hashi_puzzle *puzzle);

#endif
