/* Figures that tell how good a puzzle is, for tests and benchmarks. Each function aborts if the
 * engine fails. */
#ifndef TESTS_SUPPORT_ENGINE_MEASURES_H
#define TESTS_SUPPORT_ENGINE_MEASURES_H

#include "engine/hashi.h"

/* The share of links still open when the techniques below this grade, which is medium or hard, have
 * done all that they can. */
double depth_of(const hashi_puzzle *puzzle, hashi_grade grade);

/* How many links the easy techniques build from the empty board. */
int opening_of(const hashi_puzzle *puzzle);

/* Each is a share, from 0 to 1. */
struct looks {
    double islands;    /* of the cells */
    double doubles;    /* of the links with bridges */
    double high_clues; /* of the islands: those with 6 or more */
    double loops;      /* for each island */
};

struct looks looks_of(const hashi_puzzle *puzzle, const uint8_t *solution);

/* What hashi_find_hint gives on the way from the empty board to the solution. */
struct hint_totals {
    int hints, short_ones, longest; /* a short one has at most three steps */
    int lookaheads;
    int before_last_lookahead; /* how many hints */
    hashi_technique_set used;
};

struct hint_totals follow_hints(const hashi_puzzle *puzzle, const uint8_t *solution);

#endif
