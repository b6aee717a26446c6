/* Bounds that break a rule which a player can see. */
#ifndef ENGINE_LOGIC_CONFLICT_H
#define ENGINE_LOGIC_CONFLICT_H

#include "engine/logic/bounds.h"

bool hashi_is_broken(struct bounds *bounds);

/* The plainest of the broken rules, or HASHI_NO_FAULT. Sets bounds->focus to its islands. */
hashi_fault_code hashi_find_conflict(struct bounds *bounds);

#endif
