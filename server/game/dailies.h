/* The daily puzzles: which dates have one, how hard each is, and when one may be replaced. */
#ifndef SERVER_GAME_DAILIES_H
#define SERVER_GAME_DAILIES_H

#include "db/dailies.h"
#include "server/game/rules.h"
#include "server/game/supply.h"

enum daily_refusal {
    DAILY_OK,
    DAILY_NOT_YET,        /* its date has not come */
    DAILY_BEFORE_ARCHIVE, /* its date is before the first of the service */
    DAILY_PUBLISHED,      /* players may have seen it, so it stays */
};

/* Players can have every date from the start of the archive to today. An editor can also look a
 * year ahead. */
enum daily_refusal daily_check_date(const struct rules *rules, int day, int today, bool is_editor);

/* What the puzzle of a daily must be like. */
struct puzzle_spec daily_spec(struct daily daily);

/* Finds the earliest daily that should have been made ahead and is not; false if there is none. */
bool daily_find_missing(struct db_tx *tx, struct daily *daily);

/* Makes a draft the daily. False, with nothing written, if its shape or its date was taken since it
 * was drafted. */
bool daily_store(struct db_tx *tx, struct daily daily, struct stored_puzzle *draft);

enum daily_refusal daily_check_replaceable(struct db_tx *tx, struct daily daily);

/* Deletes an unpublished daily, so that another puzzle can be stored for its date. */
enum daily_refusal daily_withdraw(struct db_tx *tx, struct daily daily);

#endif
