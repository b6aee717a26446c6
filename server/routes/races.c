/* Races: the lobby, the start, and the stream of events. The racing itself is done with games. */
#include "db/base/days.h"
#include "db/endings.h"
#include "server/routes/effort.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/race.h"

enum {
    MS_PER_MINUTE = 60 * MS_PER_SECOND,
    LEAST_TIME_LIMIT_MS = MS_PER_MINUTE,
    DEFAULT_TIME_LIMIT_MS = 30 * MS_PER_MINUTE,
    MOST_TIME_LIMIT_MS = 120 * MS_PER_MINUTE,
};

static bool find_own_race(struct call *call, struct race *race)
{
    return (races_get(call->tx, races_id(call->tx, call->path.values[0]), race) &&
            race_member(race, call->player.id)) ||
           fail(call, PROBLEM_NOT_FOUND, "You are in no race with that ID.");
}

/* Reads the race afresh, for after a change. */
static bool reply_race(struct call *call, int status, int64_t id)
{
    struct race race;
    if (!races_get(call->tx, id, &race))
        return fail_in_storage(call, DB_FAULT);
    return reply_json(call, status, wire_race(&race, call->player.id));
}

static bool may_enter_another(struct call *call)
{
    int64_t ids[MAX_OPEN_RACES];
    return races_open_of_player(call->tx, call->player.id, ids) < MAX_OPEN_RACES ||
           fail(call, PROBLEM_TOO_MANY_RACES, "A player may be in %d unfinished races; leave one.",
                MAX_OPEN_RACES);
}

static bool read_time_limit(struct call *call, int64_t *limit_ms)
{
    *limit_ms = DEFAULT_TIME_LIMIT_MS;
    return body_number(call, "time_limit_ms", LEAST_TIME_LIMIT_MS, MOST_TIME_LIMIT_MS, limit_ms);
}

static bool open_lobby(struct call *call)
{
    int64_t limit_ms;
    if (!call->puzzle)
        return fail_exhausted(call);
    if (!read_time_limit(call, &limit_ms) || !may_enter_another(call))
        return false;
    if (!supply_store(call->tx, call->order, call->puzzle))
        return draft_then(call, call->order, open_lobby);
    return reply_race(call, 201, races_open(call->tx, call->puzzle->id, limit_ms, call->player.id));
}

bool make_race(struct call *call)
{
    int64_t size = DEFAULT_SIZE, limit_ms;
    int grade = HASHI_EASY;
    return body_number(call, "size", HASHI_MIN_GENERATED_SIDE, HASHI_MAX_GENERATED_SIDE, &size) &&
           body_choice(call, "difficulty", generated_grade_names, &grade) &&
           read_time_limit(call, &limit_ms) && may_enter_another(call) &&
           draft_then(call, order_for_race((int)size, (hashi_grade)grade), open_lobby);
}

bool join_race(struct call *call)
{
    char code[INVITATION_SIZE];
    struct race race;
    if (!body_code(call, code, sizeof code))
        return false;
    if (!races_get(call->tx, races_id_by_code(call->tx, code), &race))
        return fail(call, PROBLEM_UNKNOWN_CODE, "code is not that of any race.");
    if (race_member(&race, call->player.id))
        return reply_json(call, 200, wire_race(&race, call->player.id));
    if (race.status != RACE_WAITING)
        return fail(call, PROBLEM_RACE_STARTED, "This race has already started.");
    if (race.racer_count >= MAX_RACERS)
        return fail(call, PROBLEM_RACE_FULL, "This race is at its limit of %d players.",
                    MAX_RACERS);
    if (!may_enter_another(call))
        return false;
    races_add_member(call->tx, race.id, call->player.id);
    return reply_race(call, 200, race.id);
}

/* Starting a race that has started changes nothing, so the request can be sent again. */
bool start_race(struct call *call)
{
    struct race race;
    if (!find_own_race(call, &race))
        return false;
    if (race.racers[0].id != call->player.id)
        return fail(call, PROBLEM_FORBIDDEN, "Only the race's maker can start it.");
    if (race.status == RACE_WAITING && race.racer_count < MIN_RACERS)
        return fail(call, PROBLEM_RACE_TOO_SMALL, "A race needs at least %d players.", MIN_RACERS);
    if (race.status == RACE_WAITING)
        races_start(call->tx, &race);
    return reply_race(call, 200, race.id);
}

/* A lobby goes with its last member, who is shown it as it was. */
bool leave_race(struct call *call)
{
    struct race race;
    struct game game;
    if (!find_own_race(call, &race))
        return false;
    if (race.status == RACE_WAITING)
        races_remove_member(call->tx, race.id, call->player.id);
    else if (games_find(call->tx, race_member(&race, call->player.id)->game_id, &game) &&
             game.status == GAME_PLAYING)
        endings_abandon(call->tx, &game);
    if (race.status == RACE_WAITING && race.racer_count == 1)
        return reply_json(call, 200, wire_race(&race, call->player.id));
    return reply_race(call, 200, race.id);
}

bool get_race(struct call *call)
{
    struct race race;
    return find_own_race(call, &race) && reply_json(call, 200, wire_race(&race, call->player.id));
}

bool list_races(struct call *call)
{
    int64_t ids[MAX_OPEN_RACES];
    struct race race;
    json_t *races = json_array();
    for (int i = 0, count = races_open_of_player(call->tx, call->player.id, ids); i < count; i++)
        if (races_get(call->tx, ids[i], &race))
            races = wire_appended(races, wire_race(&race, call->player.id));
    return reply_json(call, 200, json_pack("{so}", "races", races));
}

static bool open_stream(struct call *call)
{
    struct race_feed *feed = call->api->feed;
    if (race_feed_count_streams(feed, call->player.id) >= MAX_STREAMS_OF_PLAYER)
        return fail(call, PROBLEM_TOO_MANY_STREAMS, "A player may have %d streams open.",
                    MAX_STREAMS_OF_PLAYER);
    struct http_stream *stream = http_stream_open(call->request);
    if (!stream)
        return fail(call, PROBLEM_OVERLOADED, "The service is at its limit of %d open streams.",
                    call->api->config.max_streams);
    call->request = NULL;
    race_feed_add(feed, stream, call->race, call->player.id, call->token.id);
    return true;
}

bool watch_race(struct call *call)
{
    struct race race;
    if (!find_own_race(call, &race))
        return false;
    call->race = race.id;
    return hand_on(call, LANE_INSTANT, open_stream);
}
