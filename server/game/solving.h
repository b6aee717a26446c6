/* What the service tells of a puzzle that somebody brings: its solutions and its difficulty. */
#ifndef SERVER_GAME_SOLVING_H
#define SERVER_GAME_SOLVING_H

#include "engine/hashi.h"

struct answer {
    int solutions;                           /* 0, 1, or 2 for several */
    hashi_grade difficulty;                  /* set with exactly one solution */
    uint8_t solution[HASHI_MAX_LINKS];       /* set with one or more */
    uint8_t other_solution[HASHI_MAX_LINKS]; /* set with several */
};

/* Solves and grades. This may use up the whole budget, so it never runs in a transaction. */
hashi_status answer_find(const hashi_puzzle *puzzle, const hashi_budget *budget,
                         struct answer *answer);

/* Why a puzzle has no solution. It takes some milliseconds at most. The caller frees it; NULL if
 * memory ran out. */
hashi_reason *answer_find_reason(const hashi_puzzle *puzzle);

#endif
