#include "server/game/settings.h"

#include <stdio.h>
#include <string.h>

#include "server/game/calendar.h"

#define DEFAULT_ZONE "UTC"

/* A year back from the database's first day, in any zone, and across a leap day. */
enum { ARCHIVE_DAYS = 366 };

const char *const daily_mode_names[] = {"open", "sealed", NULL};

struct wish {
    const char *timezone;
    enum daily_mode daily;
    bool overrides;
    struct settings *settings;
};

static void apply_wish(const struct wish *wish, struct settings *settings)
{
    if (wish->timezone)
        snprintf(settings->timezone, sizeof settings->timezone, "%s", wish->timezone);
    if (wish->daily != DAILY_AS_STORED)
        settings->sealed_dailies = wish->daily == DAILY_SEALED;
}

static bool load_settings(struct db_tx *tx, void *settings)
{
    return settings_load(tx, settings);
}

static bool store_settings(struct db_tx *tx, void *context)
{
    struct wish *wish = context;
    bool is_new = !settings_load(tx, wish->settings);
    if (is_new)
        *wish->settings = (struct settings){.timezone = DEFAULT_ZONE,
                                            .first_day = calendar_day(db_now(tx)) - ARCHIVE_DAYS};
    if (is_new || wish->overrides) {
        apply_wish(wish, wish->settings);
        settings_save(tx, wish->settings);
    }
    return true;
}

static bool use_zone(const char *name, struct db_error *error)
{
    if (calendar_use_zone(name))
        return true;
    snprintf(error->message, sizeof error->message,
             "this system has no time zone named %s; is tzdata installed?", name);
    return false;
}

bool settings_in_force(struct db *db, struct settings *settings, struct db_error *error)
{
    *settings = (struct settings){.timezone = DEFAULT_ZONE};
    enum db_outcome outcome = db_read(db, load_settings, settings);
    if (outcome == DB_OK || outcome == DB_DECLINED)
        return use_zone(settings->timezone, error);
    snprintf(error->message, sizeof error->message, "the database's settings cannot be read");
    return false;
}

/* It reads first, so that a daemon can start, and serve reads, on a disk that is full. */
static bool settle(struct db *db, struct wish wish, struct db_error *error)
{
    if (!use_zone(wish.timezone ? wish.timezone : DEFAULT_ZONE, error))
        return false;
    if ((!wish.overrides && db_read(db, load_settings, wish.settings) == DB_OK) ||
        db_write(db, store_settings, &wish) == DB_OK)
        return use_zone(wish.settings->timezone, error);
    snprintf(error->message, sizeof error->message, "the database's settings cannot be stored");
    return false;
}

static bool refuse_difference(const char *option, const char *stored, const char *wanted,
                              struct db_error *error)
{
    snprintf(error->message, sizeof error->message,
             "this database is set to --%s %s, not %s. Leave the option out to keep that; to change"
             " it, stop every daemon and run 'gadoji configure --%s %s' with the same --db",
             option, stored, wanted, option, wanted);
    return false;
}

bool settings_agree(struct db *db, const char *timezone, enum daily_mode daily,
                    struct settings *settings, struct db_error *error)
{
    if (!settle(db, (struct wish){timezone, daily, false, settings}, error))
        return false;
    if (timezone && strcmp(timezone, settings->timezone) != 0)
        return refuse_difference("timezone", settings->timezone, timezone, error);
    enum daily_mode stored = settings->sealed_dailies ? DAILY_SEALED : DAILY_OPEN;
    if (daily != DAILY_AS_STORED && daily != stored)
        return refuse_difference("daily", daily_mode_names[stored], daily_mode_names[daily], error);
    return true;
}

bool settings_change(struct db *db, const char *timezone, enum daily_mode daily,
                     struct settings *settings, struct db_error *error)
{
    return settle(db, (struct wish){timezone, daily, true, settings}, error);
}
