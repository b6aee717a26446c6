/* Turns a proof into the hint or the reason that callers get, with all that a message needs.
 *
 * The proof may be NULL. The bounds hold the board from which it starts, and are used up. The
 * result is NULL if memory ran out.
 */
#ifndef ENGINE_HINT_PUBLISH_H
#define ENGINE_HINT_PUBLISH_H

#include "engine/hint/proof.h"

/* A copy of `move`, with the steps, and for a removal the conflict to which they lead. */
hashi_hint *hashi_publish_hint(hashi_hint move, const struct proof *proof, struct bounds *bounds);

hashi_reason *hashi_publish_reason(hashi_reason_kind kind, const struct proof *proof,
                                   struct bounds *bounds);

#endif
