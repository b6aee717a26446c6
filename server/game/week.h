/* How the dailies get harder through the week.
 *
 * They are easy on Monday and Tuesday, medium to Friday and hard at the weekend. From 7x7 up, the
 * usual ratings of each grade are also shared out among its days, so every day rates higher than
 * the one before, in whatever order the dailies are made.
 */
#ifndef SERVER_GAME_WEEK_H
#define SERVER_GAME_WEEK_H

#include "db/dailies.h"
#include "engine/hashi.h"

hashi_grade week_grade(struct daily daily);

/* The ratings that a new daily should have; zeroed if any will do. A stored daily of the same week
 * may lie outside its own day's share: an editor chose it, or an earlier version made it. The new
 * one then moves out of its share too, as far as its grade allows, so that the week still rises. */
hashi_ratings week_ratings(struct db_tx *tx, struct daily daily);

#endif
