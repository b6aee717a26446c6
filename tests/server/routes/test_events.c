/* A race's stream of events. */
#include "tests/support/service/play.h"

enum { PATIENCE_MS = 30000, MAX_STREAMS_OF_PLAYER = 32 };

static struct caller ada, bo;

static void set_up(void)
{
    serve();
    ada = new_player("Ada");
    bo = new_player("Bo");
}

FIXTURE(set_up, audit_and_stop)

static struct event_reader *open_events(struct caller player, const json_t *race)
{
    return event_reader_open(
        requests_port(),
        (struct client_request){.path = race_path(race, "/events"), .token = player.token});
}

static json_t *next_event(struct event_reader *reader)
{
    const char *data = event_reader_next(reader, PATIENCE_MS);
    ck_assert_msg(data, "no event came");
    return kept(json_loads(data, JSON_REJECT_DUPLICATES, NULL));
}

/* The next event is the race as it stands, and as this player sees it. */
static json_t *expect_state(struct event_reader *reader, struct caller player, const json_t *race)
{
    json_t *event = next_event(reader);
    EXPECT_SAME(event, get(player, race_path(race, ""))->json);
    return event;
}

static struct event_reader *watch(struct caller player, const json_t *race)
{
    struct event_reader *reader = open_events(player, race);
    expect_state(reader, player, race);
    return reader;
}

static void expect_end(struct event_reader *reader)
{
    ck_assert_ptr_null(event_reader_next(reader, PATIENCE_MS));
    ck_assert(event_reader_has_ended(reader));
    event_reader_close(reader);
}

static void make_a_move(struct caller player, const json_t *race)
{
    json_t *game = game_in_race(player, race);
    send_to(player, game, "/moves", dumped(at(send_to(player, game, "/hint", NULL), "bridge")));
}

TEST(each_watcher_gets_every_stage_as_the_race_itself_and_then_the_end)
{
    json_t *race = new_race(ada, NULL);
    struct event_reader *hers = watch(ada, race);
    EXPECT_HEADER(event_reader_reply(hers), "Access-Control-Allow-Origin", "*");
    enter_race(bo, race);
    expect_state(hers, ada, race);
    struct event_reader *his = watch(bo, race);

    post(ada, race_path(race, "/start"), NULL);
    EXPECT_JSON(expect_state(hers, ada, race), "{'status': 'running'}");
    expect_state(his, bo, race);
    event_reader_close(hers);
    make_a_move(ada, race);
    ck_assert_int_gt(number_at(expect_state(his, bo, race), "players.0.progress"), 0);
    json_t *won = finish_after(ada, game_in_race(ada, race), SECONDS(10));
    EXPECT_JSON(expect_state(his, bo, race), "{'players': [{'rank': 1}, {}]}");
    set_hidden(won, true);
    EXPECT_JSON(expect_state(his, bo, race), "{'players': [{'rank': null}, {}]}");
    post(bo, race_path(race, "/leave"), NULL);
    EXPECT_JSON(expect_state(his, bo, race), "{'status': 'finished'}");
    expect_end(his);
    expect_end(watch(ada, race));
}
END_TEST

TEST(the_time_limit_ends_a_stream_without_any_request)
{
    json_t *race = race_between(ada, bo);
    struct event_reader *reader = watch(bo, race);
    clock_advance(MINUTES(30));
    EXPECT_JSON(next_event(reader), "{'status': 'finished'}");
    expect_end(reader);
}
END_TEST

TEST(one_who_reconnects_after_a_restart_gets_the_whole_state)
{
    json_t *race = race_between(ada, bo);
    struct event_reader *reader = watch(bo, race);
    restart_daemon();
    expect_end(reader);
    make_a_move(ada, race);
    reader = watch(bo, race);
    make_a_move(ada, race);
    expect_state(reader, bo, race);
    event_reader_close(reader);
}
END_TEST

TEST(a_quiet_stream_has_heartbeats_and_no_event_twice)
{
    struct config config = served_config();
    config.heartbeat_ms = 100;
    serve_with(config);
    json_t *race = race_between(ada, bo);
    struct event_reader *reader = watch(bo, race);
    event_reader_close(watch(ada, race));
    clock_advance(MINUTES(1));
    while (event_reader_heartbeats(reader) < 2)
        ck_assert(!event_reader_next(reader, 50) && !event_reader_has_ended(reader));
    patch(ada, "/v1/players/me", "{'name': 'Adah'}");
    clock_advance(MINUTES(1));
    EXPECT_JSON(next_event(reader), "{'maker': {'name': 'Adah'}}");
    event_reader_close(reader);
}
END_TEST

enum { BY_REVOCATION, BY_BAN, BY_LEAVING, BY_DELETION, WAYS_OUT };

TEST_EACH(a_stream_ends_with_the_right_to_it_and_the_others_go_on, WAYS_OUT)
{
    json_t *race = enter_race(bo, new_race(ada, NULL)),
           *added = post(bo, "/v1/players/me/tokens", NULL)->json;
    struct event_reader *hers = watch(ada, race),
                        *his = watch((struct caller){.token = text_at(added, "token")}, race);
    if (_i == BY_REVOCATION)
        delete_at(bo, textf("/v1/players/me/tokens/%s", id_of(added)));
    else if (_i == BY_BAN)
        set_banned(bo, true);
    else if (_i == BY_LEAVING)
        post(bo, race_path(race, "/leave"), NULL);
    else
        delete_at(bo, "/v1/players/me");
    expect_end(his);
    if (_i >= BY_LEAVING)
        expect_state(hers, ada, race);
    enter_race(new_player("Cy"), race);
    expect_state(hers, ada, race);
    event_reader_close(hers);
}
END_TEST

TEST(a_stream_hears_of_a_move_through_another_daemon)
{
    json_t *race = race_between(ada, bo);
    struct event_reader *reader = watch(bo, race);
    struct daemon *other = daemon_start(served_config());
    requests_send_to(daemon_port(other));
    make_a_move(ada, race);
    clock_advance(SECONDS(10));
    expect_state(reader, bo, race);
    event_reader_close(reader);
    daemon_stop(other);
}
END_TEST

static int status_of_one_more(struct caller player, const json_t *race)
{
    struct event_reader *reader = open_events(player, race);
    int status = event_reader_reply(reader)->status;
    event_reader_close(reader);
    return status;
}

TEST(streams_have_a_limit_for_a_player_and_for_the_daemon)
{
    struct config config = served_config();
    config.max_streams = MAX_STREAMS_OF_PLAYER + 1;
    config.heartbeat_ms = 100;
    serve_with(config);
    json_t *race = race_between(ada, bo);
    struct event_reader *readers[MAX_STREAMS_OF_PLAYER + 1];
    for (int i = 0; i < MAX_STREAMS_OF_PLAYER; i++)
        readers[i] = watch(ada, race);
    const struct client_reply *refusal = get(ada, race_path(race, "/events"));
    EXPECT_PROBLEM(refusal, 429, "too_many_streams", "32");
    EXPECT_HEADER(refusal, "Retry-After", "1");
    readers[MAX_STREAMS_OF_PLAYER] = watch(bo, race);
    EXPECT_PROBLEM(get(bo, race_path(race, "/events")), 503, "overloaded", "33");
    for (int i = 0; i < LENGTH(readers); i++)
        event_reader_close(readers[i]);
    EVENTUALLY(status_of_one_more(ada, race) == 200);
}
END_TEST

TEST(head_opens_no_stream)
{
    json_t *race = race_between(ada, bo);
    for (int i = 0; i <= MAX_STREAMS_OF_PLAYER; i++)
        EXPECT_STATUS(
            ask((struct client_request){"HEAD", race_path(race, "/events"), .token = ada.token}),
            200);
    event_reader_close(watch(ada, race));
}
END_TEST
