#include "db/dailies.h"

#include "db/sql/sql.h"

int64_t dailies_puzzle(struct db_tx *tx, struct daily daily)
{
    return sql_number(tx, "SELECT puzzle FROM dailies WHERE day = $1 AND size = $2",
                      sql_int(daily.day), sql_int(daily.size));
}

void dailies_add(struct db_tx *tx, struct daily daily, int64_t puzzle)
{
    sql_run(tx, "INSERT INTO dailies (day, size, puzzle) VALUES ($1, $2, $3)", sql_int(daily.day),
            sql_int(daily.size), sql_int(puzzle));
}

bool dailies_was_played(struct db_tx *tx, struct daily daily)
{
    return sql_number(tx, "SELECT 1 FROM games WHERE puzzle = $1 LIMIT 1",
                      sql_int(dailies_puzzle(tx, daily)));
}

void dailies_withdraw(struct db_tx *tx, struct daily daily)
{
    sql_lock(tx, SQL_LOCK_CATALOGUE, 0);
    sql_run(tx, "DELETE FROM puzzles WHERE id = $1", sql_int(dailies_puzzle(tx, daily)));
}
