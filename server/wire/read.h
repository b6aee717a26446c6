/* A puzzle in JSON, which the engine leaves to its caller. */
#ifndef SERVER_WIRE_READ_H
#define SERVER_WIRE_READ_H

#include "engine/hashi.h"

hashi_json_reader wire_read_json;

#endif
