/* Pages are found by key and ranks by db/ranks.c, so neither costs more on a larger leaderboard. A
 * league is small, and its entries are simply fetched member by member. */
#include "db/pages.h"

#include "db/ranks.h"
#include "db/sql/sql.h"

/* The entries e of leaderboard $1: everyone's, or those of league $2. CROSS JOIN fixes the order in
 * which SQLite takes the tables, and the zeros do so for PostgreSQL, which would otherwise walk the
 * whole leaderboard in search of a league's members. */
#define OF_EVERYONE " FROM entries e WHERE $2 = 0 AND e.board = $1 "
#define OF_LEAGUE                                 \
    " FROM league_members m CROSS JOIN entries e" \
    " WHERE m.league = $2 AND e.player = m.player AND e.board = $1 + 0 * m.id "
#define VIEW(view) sql_int((view).leaderboard), sql_int((view).league)

/* Up to $6 of those entries, on from the position $3, $4, $5. */
#define ENTRIES "SELECT e.sort_key, e.finished_at, e.player, e.hints_used"
#define FOLLOWING(source)                                                     \
    ENTRIES source "AND (e.sort_key, e.finished_at, e.player) > ($3, $4, $5)" \
                   " ORDER BY e.sort_key, e.finished_at, e.player LIMIT $6"
#define PRECEDING(source)                                                     \
    ENTRIES source "AND (e.sort_key, e.finished_at, e.player) < ($3, $4, $5)" \
                   " ORDER BY e.sort_key DESC, e.finished_at DESC, e.player DESC LIMIT $6"
#define NAMED(entries)                                                                   \
    "SELECT page.*, o.public_id, o.name FROM (" entries ") AS page CROSS JOIN players o" \
    " WHERE o.id = page.player ORDER BY page.sort_key, page.finished_at, page.player"

enum walk { DOWNWARDS, UPWARDS, DOWNWARDS_WITH_NAMES };

static struct sql_rows *entries_beyond(struct db_tx *tx, struct leaderboard_view view,
                                       struct position at, enum walk walk, int limit)
{
    static const struct {
        const char *of_everyone, *of_league;
    } queries[] = {
        [DOWNWARDS] = {FOLLOWING(OF_EVERYONE), FOLLOWING(OF_LEAGUE)},
        [UPWARDS] = {PRECEDING(OF_EVERYONE), PRECEDING(OF_LEAGUE)},
        [DOWNWARDS_WITH_NAMES] = {NAMED(FOLLOWING(OF_EVERYONE)), NAMED(FOLLOWING(OF_LEAGUE))},
    };
    const struct sql_value values[] = {
        VIEW(view),         sql_int(at.key), sql_int(at.finished_at),
        sql_int(at.player), sql_int(limit),  {.type = SQL_END},
    };
    return sql_select_with(tx, view.league ? queries[walk].of_league : queries[walk].of_everyone,
                           values);
}

static struct position take_position(struct sql_rows *row)
{
    struct position position;
    position.key = sql_take_int(row);
    position.finished_at = sql_take_int(row);
    position.player = sql_take_int(row);
    return position;
}

int64_t pages_rank(struct db_tx *tx, struct leaderboard_view view, int64_t key)
{
    if (view.league)
        return 1 + sql_number(tx, "SELECT count(*)" OF_LEAGUE "AND e.sort_key < $3", VIEW(view),
                              sql_int(key));
    return 1 + ranks_count_below(tx, view.leaderboard, key);
}

int64_t pages_total(struct db_tx *tx, struct leaderboard_view view)
{
    return view.league ? pages_rank(tx, view, INT64_MAX) - 1
                       : ranks_count_all(tx, view.leaderboard);
}

static int64_t rank_after_tie(struct db_tx *tx, struct leaderboard_view view,
                              const struct page_entry *tied)
{
    return view.league ? pages_rank(tx, view, tied->position.key + 1)
                       : tied->rank + ranks_count_at(tx, view.leaderboard, tied->position.key);
}

/* The first entry's tie may have begun on an earlier page. Once that tie is over, a rank follows
 * from the place on the page. */
static void rank_entries(struct db_tx *tx, struct leaderboard_view view, struct page *page)
{
    struct page_entry *entries = page->entries;
    int64_t rank_of_place_0 = 0;
    for (int i = 0; i < page->count; i++) {
        if (i == 0) {
            entries[i].rank = pages_rank(tx, view, entries[i].position.key);
        } else if (entries[i].position.key == entries[i - 1].position.key) {
            entries[i].rank = entries[i - 1].rank;
        } else {
            if (entries[i - 1].position.key == entries[0].position.key)
                rank_of_place_0 = rank_after_tie(tx, view, &entries[0]) - i;
            entries[i].rank = rank_of_place_0 + i;
        }
    }
}

void pages_read(struct db_tx *tx, struct leaderboard_view view, struct position after, int size,
                struct page *page)
{
    struct sql_rows *rows = entries_beyond(tx, view, after, DOWNWARDS_WITH_NAMES, size + 1);
    page->count = 0;
    while ((page->has_more = sql_next(rows)) && page->count < size) {
        struct page_entry *entry = &page->entries[page->count++];
        entry->position = take_position(rows);
        entry->totals =
            (struct entry){entry->position.player, .hints_used = (int)sql_take_int(rows),
                           .finished_at = entry->position.finished_at};
        leaderboards_unpack_key(view.leaderboard, entry->position.key, &entry->totals);
        nameplate_take(rows, &entry->player);
    }
    page->total = pages_total(tx, view);
    rank_entries(tx, view, page);
}

struct position pages_around(struct db_tx *tx, struct leaderboard_view view, int64_t player,
                             int size)
{
    struct position top = {0};
    struct entry entry;
    if (!leaderboards_get(tx, view.leaderboard, player, &entry))
        return top;
    struct position own = {leaderboards_key(view.leaderboard, &entry), entry.finished_at, player};
    /* Near the end of the leaderboard, the page is filled from above. */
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
