/* Pages are found by key and ranks by db/ranks.c, so neither costs more on a larger board. A league
 * is small, and its entries are simply fetched member by member. */
#include "db/pages.h"

#include "db/ranks.h"
#include "db/sql/sql.h"

/* The entries e of board $1 with their players o: everyone's, or those of league $2. CROSS JOIN
 * fixes the order in which SQLite takes the tables, and the zeros do so for PostgreSQL, which would
 * otherwise walk the whole board in search of a league's members. */
#define OF_EVERYONE \
    " FROM entries e CROSS JOIN players o WHERE $2 = 0 AND e.board = $1 AND o.id = e.player "
#define OF_LEAGUE                                                              \
    " FROM league_members m CROSS JOIN entries e CROSS JOIN players o"         \
    " WHERE m.league = $2 AND e.player = m.player AND e.board = $1 + 0 * m.id" \
    " AND o.id = e.player + 0 "
#define VIEW(view) sql_int((view).board), sql_int((view).league)

#define ENTRIES "SELECT e.sort_key, e.finished_at, e.player, e.hints_used, o.public_id, o.name"
#define FOLLOWING                                              \
    "AND (e.sort_key, e.finished_at, e.player) > ($3, $4, $5)" \
    " ORDER BY e.sort_key, e.finished_at, e.player LIMIT $6"
#define PRECEDING                                              \
    "AND (e.sort_key, e.finished_at, e.player) < ($3, $4, $5)" \
    " ORDER BY e.sort_key DESC, e.finished_at DESC, e.player DESC LIMIT $6"

enum direction { DOWNWARDS, UPWARDS };

static struct sql_rows *entries_beyond(struct db_tx *tx, struct view view, struct position at,
                                       enum direction direction, int limit)
{
    static const char *const of_everyone[] = {ENTRIES OF_EVERYONE FOLLOWING,
                                              ENTRIES OF_EVERYONE PRECEDING};
    static const char *const of_league[] = {ENTRIES OF_LEAGUE FOLLOWING,
                                            ENTRIES OF_LEAGUE PRECEDING};
    const struct sql_value values[] = {
        VIEW(view),         sql_int(at.key), sql_int(at.finished_at),
        sql_int(at.player), sql_int(limit),  {.type = SQL_END},
    };
    return sql_select_with(tx, (view.league ? of_league : of_everyone)[direction], values);
}

static struct position take_position(struct sql_rows *row)
{
    struct position position;
    position.key = sql_take_int(row);
    position.finished_at = sql_take_int(row);
    position.player = sql_take_int(row);
    return position;
}

int64_t pages_rank(struct db_tx *tx, struct view view, int64_t key)
{
    if (view.league)
        return 1 + sql_number(tx, "SELECT count(*)" OF_LEAGUE "AND e.sort_key < $3", VIEW(view),
                              sql_int(key));
    return 1 + ranks_count_below(tx, view.board, key);
}

int64_t pages_total(struct db_tx *tx, struct view view)
{
    return pages_rank(tx, view, ranks_key_limit(view.board)) - 1;
}

/* A tie may have begun on an earlier page, so the first two keys are counted. From the second on,
 * every entry with a lower key is accounted for, and a rank follows from the place on the page. */
static void rank_entries(struct db_tx *tx, struct view view, struct page *page)
{
    int64_t rank = 0, rank_of_place_0 = 0;
    int keys_seen = 0;
    for (int i = 0; i < page->count; i++) {
        int64_t key = page->entries[i].position.key;
        if (i == 0 || key != page->entries[i - 1].position.key) {
            if (keys_seen++ < 2)
                rank_of_place_0 = pages_rank(tx, view, key) - i;
            rank = rank_of_place_0 + i;
        }
        page->entries[i].rank = rank;
    }
}

void pages_read(struct db_tx *tx, struct view view, struct position after, int size,
                struct page *page)
{
    struct sql_rows *rows = entries_beyond(tx, view, after, DOWNWARDS, size + 1);
    page->count = 0;
    while ((page->has_more = sql_next(rows)) && page->count < size) {
        struct page_entry *entry = &page->entries[page->count++];
        entry->position = take_position(rows);
        entry->hints_used = (int)sql_take_int(rows);
        nameplate_take(rows, &entry->player);
    }
    page->total = pages_total(tx, view);
    rank_entries(tx, view, page);
}

struct position pages_around(struct db_tx *tx, struct view view, int64_t player, int size)
{
    struct position top = {0}, own;
    if (!boards_position(tx, view.board, player, &own))
        return top;
    /* Near the end of the board, the page is filled from above. */
    int above = size - 1;
    struct sql_rows *rows = entries_beyond(tx, view, own, DOWNWARDS, size / 2);
    while (sql_next(rows))
        above--;
    rows = entries_beyond(tx, view, own, UPWARDS, above + 1);
    for (int skipped = 0; sql_next(rows); skipped++)
        if (skipped == above)
            return take_position(rows);
    return top;
}
