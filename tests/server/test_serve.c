#include <signal.h>

#include "tests/support/play.h"
#include "tests/support/scratch_db.h"

TEST(a_game_outlives_a_killed_daemon)
{
    const char *database = scratch_db();
    struct child_daemon child = child_daemon_start(database, NULL);
    talk_to(child.port);
    struct caller ada = new_player("Ada");
    json_t *game = solve_in(ada, daily_of(NULL, 7), 0);
    ck_assert_int_eq(child_daemon_end(child, SIGKILL), -SIGKILL);

    child = child_daemon_start(database, NULL);
    talk_to(child.port);
    EXPECT_JSON(game_now(ada, game), "{'status': 'solved'}");
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST
