/* What the daemons of a database note about their clocks; server/game/clock.h has the rules.
 *
 * A skew is how far the system's clock is ahead of the service's. Times are on the service's clock.
 */
#ifndef DB_CLOCKS_H
#define DB_CLOCKS_H

#include "db/db.h"

enum { BOOT_ID_SIZE = 36 + 1 };

/* There is one, which whichever daemon wrote last has left. */
struct clock_note {
    char boot_id[BOOT_ID_SIZE]; /* of the writer's machine; "" if it has none */
    int64_t boot_time;          /* when that machine's uptime was 0 */
    int64_t skew;
    int64_t stepped_at; /* when the skew last changed */
    int64_t written_at;
};

bool clocks_load_note(struct db_tx *tx, struct clock_note *note); /* false if there is none yet */
void clocks_save_note(struct db_tx *tx, const struct clock_note *note);

/* From this time on, the calendar goes by this skew. */
struct calendar_step {
    int64_t since, skew;
};

void clocks_add_step(struct db_tx *tx, struct calendar_step step);
bool clocks_first_step_after(struct db_tx *tx, int64_t time, struct calendar_step *step);

#endif
