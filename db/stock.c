#include "db/stock.h"

#include <sodium.h>

#include "db/sql/sql.h"

#define OF_KIND " FROM stock WHERE width = $1 AND height = $2 AND grade = $3 "
#define KIND(kind) sql_int((kind).width), sql_int((kind).height), sql_int((kind).grade)

int stock_count(struct db_tx *tx, struct kind kind)
{
    return (int)sql_number(tx, "SELECT max(slot) + 1" OF_KIND, KIND(kind));
}

void stock_add(struct db_tx *tx, struct kind kind, int64_t puzzle)
{
    sql_run(tx,
            "INSERT INTO stock (width, height, grade, slot, puzzle) VALUES ($1, $2, $3, $4, $5)",
            KIND(kind), sql_int(stock_count(tx, kind)), sql_int(puzzle));
}

static int64_t first_unplayed(struct db_tx *tx, struct kind kind, int64_t player, int64_t slot)
{
    return sql_number(tx,
                      "SELECT puzzle" OF_KIND "AND slot >= $4 AND NOT EXISTS"
                      " (SELECT 1 FROM games g WHERE g.player = $5 AND g.puzzle = stock.puzzle)"
                      " ORDER BY slot LIMIT 1",
                      KIND(kind), sql_int(slot), sql_int(player));
}

int64_t stock_draw(struct db_tx *tx, struct kind kind, int64_t player)
{
    int64_t puzzle = first_unplayed(tx, kind, player, randombytes_uniform(stock_count(tx, kind)));
    return puzzle ? puzzle : first_unplayed(tx, kind, player, 0);
}
