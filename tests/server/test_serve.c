/* `gadoji serve` as a process: its options, its variables and its end. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

static struct child_daemon start(const char *database, const char *const *settings)
{
    struct child_daemon child = child_daemon_start(database, settings);
    requests_send_to(child.port);
    return child;
}

TEST(the_defaults_are_those_of_the_contract)
{
    struct child_daemon child =
        start(scratch_db(), STRINGS("GADOJI_ADMIN_TOKEN", "GADOJI_RATE_LIMIT", "TZ=Asia/Tokyo"));
    EXPECT(get(NOBODY, "/v1/service"), 200,
           "{'timezone': 'UTC', 'daily': 'open', 'signup': 'open'}");
    EXPECT_PROBLEM(get(ADMIN, "/v1/admin/players/x"), 404, "not_found", "GADOJI_ADMIN_TOKEN");
    EXPECT_HEADER(get(NOBODY, "/healthz"), "X-Request-Id", NULL);
    ck_assert_int_eq(child_daemon_end(child, SIGINT), 0);
}
END_TEST

TEST(each_option_is_also_a_variable)
{
    struct child_daemon child =
        start(scratch_db(),
              STRINGS("GADOJI_TIMEZONE=Africa/Lagos", "GADOJI_DAILY=sealed", "GADOJI_SIGNUP=admin",
                      "GADOJI_MIN_MS_PER_LINK=1000000", "GADOJI_ACCESS_LOG=1"));
    const struct client_reply *reply = get(NOBODY, "/v1/service");
    EXPECT(reply, 200, "{'timezone': 'Africa/Lagos', 'daily': 'sealed', 'signup': 'admin'}");
    EXPECT_JSON(solve_in(external_player("ada"), imported(FOUR_ISLANDS), 0),
                "{'unranked_reason': 'too_fast'}");
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
    char *log = child_daemon_log(child);
    ck_assert(strstr(log, client_header(reply, "X-Request-Id")) && strstr(log, "\"stopped\"") &&
              !strstr(log, ADMIN.token));
    free(log);
}
END_TEST

TEST(a_score_outlives_a_killed_daemon)
{
    const char *database = scratch_db();
    struct child_daemon child = start(database, STRINGS("GADOJI_MIN_MS_PER_LINK=0"));
    struct caller ada = new_player("Ada");
    json_t *game = solve_in(ada, imported(FOUR_ISLANDS), 0);
    ck_assert_int_eq(child_daemon_end(child, SIGKILL), -SIGKILL);

    child = start(database, NULL);
    EXPECT_JSON(game_now(ada, game), "{'rank': 1, 'score_ms': %d}",
                (int)number_at(game, "score_ms"));
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

static const char *const bad_settings[][2] = {
    {"GADOJI_ADMIN_TOKEN=hunter2", "weak"},
    {"GADOJI_ADMIN_TOKEN=abababababababababababababababab", "weak"},
    {"GADOJI_ADMIN_TOKEN=a long token, but with spaces in it", "weak"},
    {"GADOJI_SIGNUP=admin", "GADOJI_ADMIN_TOKEN"},
    {"GADOJI_SIGNUP=closed", "GADOJI_SIGNUP"},
    {"GADOJI_TIMEZONE=Mars/Olympus", "GADOJI_TIMEZONE"},
    {"GADOJI_DAILY=secret", "GADOJI_DAILY"},
    {"GADOJI_RATE_LIMIT=-1", "GADOJI_RATE_LIMIT"},
    {"GADOJI_MIN_MS_PER_LINK=0.5", "GADOJI_MIN_MS_PER_LINK"},
    {"GADOJI_LISTEN=nonsense", "GADOJI_LISTEN"},
    {"GADOJI_LISTEN=127.0.0.1:65536", "GADOJI_LISTEN"},
    {"GADOJI_TRUSTED_PROXIES=127.0.0.1/33", "GADOJI_TRUSTED_PROXIES"},
};

TEST_EACH(a_bad_setting_is_bad_usage_and_makes_no_database, LENGTH(bad_settings))
{
    const char *path = scratch_file("gadoji.db"), *setting = bad_settings[_i][0];
    struct program_result result = program_run(
        (struct program_call){.arguments = STRINGS("serve", "--db", path),
                              .environment = STRINGS(setting, "GADOJI_LISTEN=127.0.0.1:0")});
    if (strstr(setting, "TOKEN"))
        ck_assert_ptr_null(strstr(result.err, strchr(setting, '=') + 1));
    assert_program(result, 2, "", bad_settings[_i][1]);
    ck_assert_int_ne(access(path, F_OK), 0);
}
END_TEST

TEST(the_admin_token_is_no_argument)
{
    assert_program(RUN_PROGRAM(NULL, "serve", "--db", scratch_file("gadoji.db"), "--listen",
                               "127.0.0.1:0", "--admin-token", ADMIN.token),
                   2, "", "only from the environment");
}
END_TEST

TEST(a_port_in_use_or_a_database_out_of_reach_is_a_failure_that_says_so)
{
    serve();
    const char *taken = textf("127.0.0.1:%d", requests_port()),
               *path = scratch_file("no-folder/gadoji.db");
    assert_program(RUN_PROGRAM(NULL, "serve", "--db", scratch_db(), "--listen", taken), 1, "",
                   taken);
    assert_program(RUN_PROGRAM(NULL, "serve", "--db", path, "--listen", "127.0.0.1:0"), 1, "",
                   path);
    stop_serving();
}
END_TEST
