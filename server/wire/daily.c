#include "server/wire/daily.h"

#include "server/game/daily_sizes.h"
#include "server/wire/game.h"

json_t *wire_daily(const struct stored_puzzle *puzzle, const struct daily_credits *credits,
                   int64_t next_at, bool is_sealed)
{
    json_t *json = wire_stored_puzzle(puzzle);
    if (is_sealed) {
        json_object_del(json, "islands");
        json_object_del(json, "techniques");
    }
    json =
        wire_merged(json, json_pack("{ss? ss?}", "title", *credits->title ? credits->title : NULL,
                                    "author", *credits->author ? credits->author : NULL));
    return wire_merged(json, json_pack("{so so sb}", "date", wire_date(puzzle->daily_day),
                                       "next_at", wire_second(next_at), "sealed", is_sealed));
}

json_t *wire_sizes(size_set sizes)
{
    json_t *list = json_array();
    for (int size = 0; (size = size_set_next(sizes, size));)
        list = wire_appended(list, json_integer(size));
    return list;
}
