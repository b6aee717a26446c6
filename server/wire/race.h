/* Races as JSON. Nothing here tells of a race's puzzle, or of anyone's bridges. */
#ifndef SERVER_WIRE_RACE_H
#define SERVER_WIRE_RACE_H

#include "server/game/races.h"
#include "server/wire/values.h"

json_t *wire_racers(const struct race *race);

/* As this player sees it: game_id is theirs. */
json_t *wire_race(const struct race *race, int64_t viewer);

/* The same as a line of text, written once for any number of viewers. */
struct race_event {
    char *buffer;
    struct digest state; /* differs whenever the text does */
};

bool race_event_prepare(struct race_event *event, const struct race *race);
void race_event_free(struct race_event *event); /* takes a zeroed one */

/* The line lasts until the next call. */
const char *race_event_for(struct race_event *event, const struct race *race, int64_t viewer);

#endif
