/* The workspace in which proofs are found, and the choice among them.
 *
 * A search reasons freely on `explorer`, and writes all that it does into `draft`. When it gets
 * somewhere it offers the draft, which is cut down on `checker`, and kept if it is the best so far.
 * A prover owns all but its meter and its puzzle.
 */
#ifndef ENGINE_HINT_PROVER_H
#define ENGINE_HINT_PROVER_H

#include "engine/hint/trace.h"

struct prover {
    struct meter *meter;
    struct bounds explorer; /* the board, and the draft */
    struct bounds checker;  /* the board alone, between calls */
    int board_length;       /* of the trail, when it holds the board alone */
    struct proof draft;
    struct proof best; /* has no step that it does not need */
    bool has_best;

    /* Scratch. */
    struct proof candidate, trial;
    struct proof options;         /* a stack of lists of deductions yet to be tried */
    struct proof lemmas;          /* lookaheads that are about to join the draft */
    struct deduction *lookaheads; /* for each link */
    struct reliance *reliances;   /* for each link */
};

/* Makes room for puzzles of up to this many islands. Released even if it fails. */
bool hashi_prover_init(struct prover *prover, int island_count, struct meter *meter);
void hashi_prover_release(struct prover *prover);

/* Starts afresh from a board; NULL is the empty one. */
void hashi_prover_load(struct prover *prover, const hashi_puzzle *puzzle, const uint8_t *board);

/* Anything but HASHI_OK means that a search was cut short, and that its result is worthless. */
hashi_status hashi_prover_status(const struct prover *prover);

/* Pushes on the options what techniques up to this grade give for this bound of each link. */
void hashi_list_options(struct prover *prover, hashi_grade grade, hashi_bound bound);

/* Deduces as hashi_deduce does. If that tightens the bound, applies it to the explorer and adds it
 * to the draft. */
bool hashi_take(struct prover *prover, hashi_grade grade, struct deduction deduction);

/* The same for an option, which an earlier one may have made needless. */
bool hashi_take_option(struct prover *prover, int option);

/* Follows a proof from the board, without the step `skip` unless that is NULL. If it reaches its
 * goal, it is replaced by the steps that were taken. */
bool hashi_rework(struct prover *prover, struct proof *proof, enum goal goal,
                  const struct step *skip);

/* Offers the draft, which reaches this goal. */
void hashi_offer(struct prover *prover, enum goal goal);

hashi_technique hashi_hardest_technique(const struct proof *proof);

#endif
