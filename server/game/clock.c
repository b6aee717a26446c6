#include "server/game/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/game/calendar.h"

/* Skews are kept in whole seconds, so that midnight falls on a whole second of the service's clock.
 * What is left over, and any change that is too small to be a step, is drift. The service's clock
 * makes that up by a millisecond at each look, so it runs at most 0.1% fast or slow. */
enum { LEAST_STEP_MS = 900, DRIFT_PER_LOOK_MS = 1, MAX_READING_ERROR_MS = 100 };

struct look {
    bool has_note, has_step;
    struct clock_note note;
    struct calendar_step step; /* the next one that the calendar lacks */
    struct db_clocks clocks;
};

struct update {
    struct clock_note note;
    struct calendar_step step; /* since is 0 if there is none */
};

static void read_boot_id(char id[BOOT_ID_SIZE])
{
    FILE *file = fopen("/proc/sys/kernel/random/boot_id", "re");
    if (!file || !fgets(id, BOOT_ID_SIZE, file))
        id[0] = '\0';
    if (file)
        fclose(file);
}

static int64_t nearest_second(int64_t ms)
{
    return (ms + (ms < 0 ? -MS_PER_SECOND : MS_PER_SECOND) / 2) / MS_PER_SECOND * MS_PER_SECOND;
}

/* The skew that the clocks show: the known one, unless they are a step away from it. */
static int64_t skew_shown(const struct db_clocks *clocks, int64_t known)
{
    int64_t measured = clocks->system - clocks->now;
    return llabs(measured - known) < LEAST_STEP_MS ? known : nearest_second(measured);
}

static bool read_look(struct db_tx *tx, void *context)
{
    struct look *look = context;
    *look = (struct look){0};
    look->has_note = clocks_load_note(tx, &look->note);
    look->has_step = clocks_first_step_after(tx, calendar_last_step().since, &look->step);
    look->clocks = db_compare_clocks(tx);
    return true;
}

/* Also gives the calendar the steps that any daemon has stored. */
static bool take_look(struct db *db, struct look *look)
{
    while (db_read(db, read_look, look) == DB_OK) {
        if (!look->has_step)
            return true;
        if (!calendar_add_step(look->step))
            break;
    }
    return false;
}

static void set_clock(struct db *db, struct look *look, int64_t now)
{
    db_shift_clock(db, now - look->clocks.now);
    look->clocks.now = now;
}

/* Without our own uptime to go by, the system's clock says how long ago the note was written. If it
 * claims that this is yet to come, we go on from the latest time that can have been stored. */
static int64_t time_by_skew(const struct look *look)
{
    int64_t now = look->clocks.system - look->note.skew;
    bool is_possible = now > look->note.written_at - LEAST_STEP_MS;
    return is_possible ? now : look->note.written_at + CLOCK_NOTE_INTERVAL_MS;
}

static bool is_same_boot(const struct clock_watch *watch, const struct clock_note *note)
{
    return *watch->boot_id && strcmp(watch->boot_id, note->boot_id) == 0;
}

static int64_t time_by_note(const struct clock_watch *watch, const struct look *look)
{
    int64_t by_uptime = look->note.boot_time + look->clocks.uptime;
    bool is_possible = by_uptime > look->note.written_at - LEAST_STEP_MS;
    return is_same_boot(watch, &look->note) && is_possible ? by_uptime : time_by_skew(look);
}

static struct calendar_step step_from(int64_t time, int64_t skew)
{
    int64_t earliest = calendar_last_step().since + 1;
    return (struct calendar_step){time > earliest ? time : earliest, skew};
}

bool clock_join(struct clock_watch *watch)
{
    struct look look;
    if (!*watch->boot_id)
        read_boot_id(watch->boot_id);
    calendar_forget_steps();
    if (!take_look(watch->db, &look))
        return false;
    if (look.has_note)
        set_clock(watch->db, &look, time_by_note(watch, &look));
    watch->skew = look.note.skew;
    watch->calendar_skew = calendar_last_step().skew;
    int64_t skew = skew_shown(&look.clocks, look.note.skew);
    if (skew == watch->calendar_skew)
        return true;
    watch->unsaved = step_from(look.clocks.now, skew);
    return calendar_add_step(watch->unsaved);
}

/* A machine that was frozen has an uptime that fell behind. To its daemon that looks like a step of
 * the system's clock, until another daemon's note shows a time that is still in its future. */
static bool has_fallen_behind(const struct look *look)
{
    return skew_shown(&look->clocks, look->note.skew) != look->note.skew &&
           look->clocks.now < look->note.written_at - LEAST_STEP_MS / 2;
}

static void correct_drift(struct db *db, struct look *look, int64_t skew)
{
    int64_t drift = look->clocks.system - skew - look->clocks.now;
    if (llabs(drift) > look->clocks.error + DRIFT_PER_LOOK_MS)
        set_clock(db, look,
                  look->clocks.now + (drift > 0 ? DRIFT_PER_LOOK_MS : -DRIFT_PER_LOOK_MS));
}

static bool write_update(struct db_tx *tx, void *context)
{
    const struct update *update = context;
    clocks_save_note(tx, &update->note);
    if (update->step.since)
        clocks_add_step(tx, update->step);
    return true;
}

static void keep_note(struct clock_watch *watch, const struct look *look, int64_t skew)
{
    int64_t now = look->clocks.now;
    bool has_stepped = !look->has_note || skew != look->note.skew;
    struct update update = {
        .note = {.boot_time = now - look->clocks.uptime,
                 .skew = skew,
                 .stepped_at = has_stepped ? now : look->note.stepped_at,
                 .written_at = now},
        .step = watch->unsaved,
    };
    memcpy(update.note.boot_id, watch->boot_id, BOOT_ID_SIZE);
    if (!update.step.since && skew != calendar_last_step().skew &&
        now - update.note.stepped_at >= CLOCK_STEP_STANDS_MS)
        update.step = step_from(nearest_second(now + CLOCK_STEP_NOTICE_MS), skew);
    bool is_due = !watch->has_written || has_stepped || update.step.since ||
                  now - look->note.written_at >= CLOCK_NOTE_INTERVAL_MS;
    if (is_due && db_write(watch->db, write_update, &update) == DB_OK) {
        watch->has_written = true;
        watch->unsaved = (struct calendar_step){0};
    }
}

struct clock_news clock_watch(struct clock_watch *watch)
{
    struct look look;
    if (!take_look(watch->db, &look) || look.clocks.error > MAX_READING_ERROR_MS)
        return (struct clock_news){0};
    if (has_fallen_behind(&look))
        set_clock(watch->db, &look, time_by_skew(&look));
    int64_t skew = skew_shown(&look.clocks, look.note.skew);
    correct_drift(watch->db, &look, skew);
    keep_note(watch, &look, skew);

    int64_t calendar_skew = calendar_last_step().skew;
    struct clock_news news = {skew - watch->skew, calendar_skew - watch->calendar_skew};
    watch->skew = skew;
    watch->calendar_skew = calendar_skew;
    return news;
}
