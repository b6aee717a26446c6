/* The editor's figures as JSON. */
#ifndef SERVER_WIRE_STATS_H
#define SERVER_WIRE_STATS_H

#include "db/hints.h"
#include "server/game/stats.h"
#include "server/wire/values.h"

json_t *wire_puzzle_stats(const struct puzzle_stats *stats);
json_t *wire_hint_count(const struct hint_count *count, const hashi_puzzle *puzzle);
json_t *wire_day_counts(int day, const struct day_counts *counts);

#endif
