#include "tests/support/play.h"

FIXTURE(serve, stop_serving)

TEST(a_game_outlives_a_restart)
{
    struct caller ada = new_player("Ada");
    json_t *game = new_game(ada, imported(FOUR_ISLANDS));
    restart_daemon();
    EXPECT_JSON(finish_after(ada, game, SECONDS(10)), "{'score_ms': 10000, 'rank': 1}");
}
END_TEST
