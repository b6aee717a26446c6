/* A database of every format version opens whole: it gives the replies that were recorded with it,
 * and play goes on from where it stood. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "db/maintenance.h"
#include "db/schema.h"
#include "engine/hashi.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

/* A version's fixture is recorded when its migration is complete, which is before its release at
 * the latest. Until then the newest fixture is that of the release before. */
#define LAST_RELEASE_WITH_A_FIXTURE "1.0.0"

static int newest_fixture(void)
{
    char path[sizeof "tests/db/fixtures/version-2147483647.db"];
    snprintf(path, sizeof path, "tests/db/fixtures/version-%d.db", schema_version);
    bool is_awaited =
        strcmp(HASHI_VERSION, LAST_RELEASE_WITH_A_FIXTURE) == 0 && access(path, F_OK) != 0;
    return is_awaited ? schema_version - 1 : schema_version;
}

static void copy_file(const char *from, const char *to)
{
    FILE *source = fopen(from, "rb"), *target = fopen(to, "wb");
    ck_assert_msg(source && target, "%s is missing; 'make fixture' records it", from);
    for (int byte; (byte = getc(source)) != EOF;)
        putc(byte, target);
    fclose(source);
    ck_assert_int_eq(fclose(target), 0);
}

/* On PostgreSQL the fixture goes through `gadoji copy`, once a daemon has migrated it. */
static const char *serve_fixture(int version)
{
    struct config config = daemon_config();
    const char *file = scratch_file("fixture.db"), *location = config.database;
    copy_file(textf("tests/db/fixtures/version-%d.db", version), file);
    config.database = file;
    serve_with(config);
    if (!scratch_db_is_postgres())
        return file;
    stop_serving();
    struct db_error error;
    ck_assert_msg(db_copy(&(struct db_copy){file, location}, &error) > 0, "%s", error.message);
    config.database = location;
    serve_with(config);
    return location;
}

static void expect_readings(const json_t *readings)
{
    size_t index;
    const json_t *reading;
    ck_assert_int_gt(json_array_size(readings), 10);
    json_array_foreach(readings, index, reading) {
        struct caller caller = {.token = json_string_value(at(reading, "token"))};
        EXPECT(get(caller, text_at(reading, "path")), 200, "%s", dumped(at(reading, "reply")));
    }
}

static void expect_play_to_go_on(const json_t *record)
{
    struct caller player = {.token = text_at(record, "token")};
    const char *game = text_at(record, "open_game");
    EXPECT(post(player, textf("%s/moves", game), "{'from': 0, 'to': 1, 'count': 2, 'seq': 1}"), 200,
           "{'seq': 3}");
    EXPECT(post(player, textf("%s/redo", game), "{}"), 200, "{'bridges': ['*', {'to': 2}]}");
    EXPECT(post(player, textf("%s/moves", game), "{'from': 1, 'to': 3, 'count': 1}"), 200,
           "{'status': 'solved', 'hints_used': 1, 'rank': 1}");
    EXPECT(post(NOBODY, "/v1/players/link", textf("{'code': '%s'}", text_at(record, "link_code"))),
           201, "{'name': 'Ɗanjuma'}");
    EXPECT(get(NOBODY, "/v1/service"), 200, "{'timezone': 'Africa/Lagos'}");
}

TEST_EACH(a_database_of_each_version_opens_whole, newest_fixture())
{
    int version = _i + 1;
    json_t *record =
        kept(json_load_file(textf("tests/db/fixtures/version-%d.json", version), 0, NULL));
    clock_advance(number_at(record, "clock_ms") - clock_now());
    const char *location = serve_fixture(version);
    expect_readings(at(record, "readings"));
    expect_play_to_go_on(record);
    stop_serving();
    assert_program(RUN_PROGRAM(NULL, "check", "--db", location), 0, "sound", "");
}
END_TEST

TEST(the_newest_fixture_has_a_row_in_every_table)
{
    const char *file = scratch_file("fixture.db");
    copy_file(textf("tests/db/fixtures/version-%d.db", newest_fixture()), file);
    for (const char *const *table = schema_tables; *table; table++)
        if (newest_fixture() == schema_version ||
            scratch_db_execute(file,
                               textf("SELECT 1 FROM sqlite_schema WHERE name = '%s'", *table)))
            ck_assert_msg(scratch_db_execute(file, textf("SELECT count(*) FROM %s", *table)) > 0,
                          "%s is empty", *table);
}
END_TEST
