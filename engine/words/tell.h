/* Chooses the sentences for faults and for the parts of a hint, and adds them to a speech.
 *
 * Each sentence is true of the player's board together with its premises. One that rests on a
 * bridge which the player cannot see on the board opens with "now".
 */
#ifndef ENGINE_WORDS_TELL_H
#define ENGINE_WORDS_TELL_H

#include "engine/words/premises.h"
#include "engine/words/speech.h"

/* faults.c */
void hashi_tell_fault(struct speech *speech, const hashi_verdict *verdict,
                      const hashi_fault *fault);
void hashi_tell_conflict(struct speech *speech, const hashi_conflict *conflict,
                         const struct premises *premises);

/* steps.c. Of a lookahead, tell_step tells what is supposed, and tell_conclusion what follows. */
void hashi_tell_step(struct speech *speech, const hashi_step *step,
                     const struct premises *premises);
void hashi_tell_conclusion(struct speech *speech, const hashi_step *lookahead);
void hashi_tell_preface(struct speech *speech,
                        const hashi_hint *hint); /* nothing before a plain proof */
void hashi_tell_blame(struct speech *speech,
                      const hashi_hint *hint); /* nothing but after a dead end */
void hashi_tell_advice(struct speech *speech, const hashi_hint *hint);

/* steps.c. That a bridge on the board closes the links across it is plain to see, and an argument
 * by counting mentions it anyway. */
bool hashi_goes_without_saying(const hashi_puzzle *puzzle, const hashi_step *step,
                               const struct premises *premises);

/* counting.c: why an island must use a link, or why it cannot get its bridges. */
void hashi_tell_counting(struct speech *speech, const hashi_step *step,
                         const struct premises *premises);
void hashi_tell_shortfall(struct speech *speech, const hashi_conflict *conflict,
                          const struct premises *premises);

/* Islands with at most one way out. */
struct part {
    const int *islands;
    int island_count;
    int exit; /* a link, or HASHI_NO_LINK */
};

/* border.c: names each island that closes a way out of the part, since the premises fill it. If
 * there is any, the next sentence opens with "so". */
void hashi_tell_filled_border(struct speech *speech, struct part part,
                              const struct premises *premises);

#endif
