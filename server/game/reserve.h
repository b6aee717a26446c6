/* The reserve: a few puzzles of each slow kind, made ahead so that no request has to wait for one.
 *
 * A large hard puzzle can take over a second to generate. The stock cannot stand in for it, since a
 * race needs a puzzle that nobody has seen.
 */
#ifndef SERVER_GAME_RESERVE_H
#define SERVER_GAME_RESERVE_H

#include "db/reserve.h"
#include "server/game/supply.h"

/* Whether puzzles of a recipe are kept in reserve. */
bool reserve_covers(const hashi_recipe *recipe);

enum reserve_need {
    RESERVE_FULL,
    RESERVE_LACKS_SQUARE, /* these are asked for most, and should be made at once */
    RESERVE_LACKS_OBLONG, /* these are many, and can be made over time */
};

/* Finds the recipe that should be made next. */
enum reserve_need reserve_find_need(struct db_tx *tx, hashi_recipe *recipe);

/* Takes a puzzle of a covered recipe out of the reserve, in a write of its own, and makes it the
 * only draft. If the reserve has none, there are no drafts. */
enum db_outcome reserve_draft(struct db *db, const hashi_recipe *recipe, struct drafts *drafts);

#endif
