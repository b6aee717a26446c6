#include "server/wire/player.h"

#include "db/records.h"

json_t *wire_nameplate(const struct nameplate *plate)
{
    return json_pack("{ss ss}", "id", plate->id, "name", plate->name);
}

static json_t *wire_times(const struct times *times)
{
    if (!times->solved)
        return json_pack("{sn sn}", "best_ms", "median_ms");
    return json_pack("{sI sI}", "best_ms", (json_int_t)times->best_ms, "median_ms",
                     (json_int_t)times->median_ms);
}

static json_t *wire_times_by_kind(struct db_tx *tx, int64_t player)
{
    json_t *kinds = json_array();
    struct sql_rows *rows = records_times_by_kind(tx, player);
    for (struct times times; records_next_times(rows, &times);) {
        json_t *kind =
            json_pack("{si si ss si}", "width", times.kind.width, "height", times.kind.height,
                      "difficulty", hashi_grade_name(times.kind.grade), "solved", times.solved);
        kinds = wire_appended(kinds, wire_merged(kind, wire_times(&times)));
    }
    return kinds;
}

static json_t *wire_stats(struct db_tx *tx, int64_t player)
{
    struct totals totals = records_totals(tx, player);
    struct times overall = {0};
    records_next_times(records_times_overall(tx, player), &overall);
    json_t *stats = json_pack("{si si si}", "started", totals.started, "solved", totals.solved,
                              "hints_used", totals.hints_used);
    stats = wire_merged(stats, wire_times(&overall));
    return wire_with(stats, "kinds", wire_times_by_kind(tx, player));
}

json_t *wire_profile(struct db_tx *tx, const struct player *player, int today)
{
    struct streaks streaks = records_streaks(tx, player->id, today);
    return wire_merged(wire_nameplate(&player->plate),
                       json_pack("{so si si so}", "created_at", wire_time(player->created_at),
                                 "streak", streaks.current, "best_streak", streaks.best, "stats",
                                 wire_stats(tx, player->id)));
}

json_t *wire_account(const struct player *player)
{
    return wire_merged(wire_nameplate(&player->plate),
                       json_pack("{ss? sb so}", "external_id",
                                 *player->external_id ? player->external_id : NULL, "banned",
                                 player->banned, "created_at", wire_time(player->created_at)));
}
