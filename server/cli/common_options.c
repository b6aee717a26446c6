#include "server/cli/db_option.h"

#include <sodium.h>

#include "server/cli/terminal.h"

static void say_failure(void *context, const char *message)
{
    (void)context;
    complain("%s", message);
}

struct db *open_database(const struct setting *option, enum db_access access)
{
    struct db_options options = {option->text, access, .on_failure = say_failure};
    struct db_error error = {"the system's randomness cannot be used"};
    struct db *db = sodium_init() < 0 ? NULL : db_open(&options, &error);
    if (!db)
        complain("%s", error.message);
    return db;
}
