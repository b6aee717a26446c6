/* Tells files from URLs. Messages show a file's name, so a text that might hold a password is never
 * taken for a file. */
#include <string.h>
#include <strings.h>

#include "db/sql/driver.h"
#include "db/sql/failure.h"

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

enum location_kind location_kind(const char *location)
{
    if (starts_with(location, "postgresql:") || starts_with(location, "postgres:"))
        return LOCATION_POSTGRES;
    const char *colon = strchr(location, ':');
    bool has_credentials = (colon && strchr(colon, '@')) || strstr(location, "password=");
    if (!*location || strstr(location, "://") || has_credentials)
        return LOCATION_UNKNOWN;
    return LOCATION_FILE;
}

const char *db_location_name(const char *location)
{
    switch (location_kind(location)) {
    case LOCATION_FILE:
        return location;
    case LOCATION_POSTGRES:
        return "the PostgreSQL database";
    default:
        return "the database";
    }
}

const struct driver *driver_for(const char *location, struct db_error *error)
{
    switch (location_kind(location)) {
    case LOCATION_FILE:
        return &sqlite_driver;
    case LOCATION_POSTGRES:
#ifdef WITH_POSTGRES
        return &postgres_driver;
#else
        failure_describe(error, "this program was built without PostgreSQL; install libpq "
                                "(Debian's libpq-dev) and build it again");
        return NULL;
#endif
    default:
        failure_describe(error, "the database must be a file's path or a postgresql:// URL");
        return NULL;
    }
}
