#include "db/clocks.h"

#include "db/sql/sql.h"

bool clocks_load_note(struct db_tx *tx, struct clock_note *note)
{
    struct sql_rows *row = sql_select(
        tx,
        "SELECT boot_id, boot_time, skew, stepped_at, written_at FROM clock WHERE only_row = 1");
    if (!sql_next(row))
        return false;
    sql_copy_text(row, note->boot_id, sizeof note->boot_id);
    note->boot_time = sql_take_int(row);
    note->skew = sql_take_int(row);
    note->stepped_at = sql_take_int(row);
    note->written_at = sql_take_int(row);
    return true;
}

void clocks_save_note(struct db_tx *tx, const struct clock_note *note)
{
    sql_run(tx,
            "INSERT INTO clock (only_row, boot_id, boot_time, skew, stepped_at, written_at)"
            " VALUES (1, $1, $2, $3, $4, $5) ON CONFLICT (only_row) DO UPDATE"
            " SET boot_id = $1, boot_time = $2, skew = $3, stepped_at = $4, written_at = $5",
            sql_text(note->boot_id), sql_int(note->boot_time), sql_int(note->skew),
            sql_int(note->stepped_at), sql_int(note->written_at));
}

void clocks_add_step(struct db_tx *tx, struct calendar_step step)
{
    sql_run(tx, "INSERT INTO calendar_steps (since, skew) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            sql_int(step.since), sql_int(step.skew));
}

bool clocks_first_step_after(struct db_tx *tx, int64_t time, struct calendar_step *step)
{
    struct sql_rows *row = sql_select(
        tx, "SELECT since, skew FROM calendar_steps WHERE since > $1 ORDER BY since LIMIT 1",
        sql_int(time));
    if (!sql_next(row))
        return false;
    step->since = sql_take_int(row);
    step->skew = sql_take_int(row);
    return true;
}
