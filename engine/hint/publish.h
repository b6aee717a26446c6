/* Turns a proof into the hashi_hint that callers get, with all that a message needs to know. */
#ifndef ENGINE_HINT_PUBLISH_H
#define ENGINE_HINT_PUBLISH_H

#include "engine/hint/proof.h"

/* A copy of `move`, with the steps of a proof unless that is NULL, and for a removal the conflict
 * to which they lead. The bounds hold the board, and are used up. NULL if memory ran out. */
hashi_hint *hashi_publish(hashi_hint move, const struct proof *proof, struct bounds *bounds);

#endif
