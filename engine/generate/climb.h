/* Hill climbing over the bridges of a sketch. */
#ifndef ENGINE_GENERATE_CLIMB_H
#define ENGINE_GENERATE_CLIMB_H

#include "engine/generate/judge.h"

/* Changes the sketch until it meets the target. HASHI_NOT_FOUND once it has stopped improving. */
hashi_status hashi_climb(struct sketch *sketch, const struct target *target, struct judge *judge,
                         struct dice *dice);

#endif
