#include "server/cli/settings_options.h"

#include "server/game/calendar.h"

enum exit_status check_timezone(const struct invocation *invocation, int option)
{
    const char *zone = invocation->settings[option].text;
    if (!zone || calendar_knows_zone(zone))
        return EXIT_DONE;
    return refuse_option(invocation, option,
                         "must be a zone that tzdata has, such as Europe/Berlin, not '%s'", zone);
}

enum daily_mode daily_mode_of(const struct setting *setting)
{
    return setting->given ? (enum daily_mode)setting->number : DAILY_AS_STORED;
}
