#include "server/wire/daily.h"

#include "server/wire/game.h"

json_t *wire_daily(const struct stored_puzzle *puzzle, int64_t next_at, bool is_sealed)
{
    json_t *json = wire_stored_puzzle(puzzle);
    if (is_sealed)
        json_object_del(json, "islands");
    return wire_merged(json, json_pack("{so so sb}", "date", wire_date(puzzle->daily_day),
                                       "next_at", wire_second(next_at), "sealed", is_sealed));
}
