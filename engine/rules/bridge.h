/* The rules that concern one bridge, which the check of a board and of a move share. */
#ifndef ENGINE_RULES_BRIDGE_H
#define ENGINE_RULES_BRIDGE_H

#include "engine/rules/verdict.h"

/* HASHI_INVALID for an unknown island, a bridge from an island to itself, or a negative count. */
hashi_status hashi_validate_bridge(const hashi_puzzle *puzzle, hashi_bridge bridge,
                                   hashi_error *error);

/* The two ends, the lower first. */
hashi_link hashi_ends_of(hashi_bridge bridge);

/* Reports a bridge between two islands that have no link. */
void hashi_report_unlinked(struct fault_list *list, const hashi_puzzle *puzzle,
                           hashi_bridge bridge);
void hashi_report_too_many(struct fault_list *list, const hashi_puzzle *puzzle, int link,
                           int count);
void hashi_report_crossing(struct fault_list *list, const hashi_puzzle *puzzle, int link,
                           int other);

#endif
