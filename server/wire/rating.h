/* A puzzle's rating and techniques as JSON. Each is a new reference, or NULL if memory ran out. */
#ifndef SERVER_WIRE_RATING_H
#define SERVER_WIRE_RATING_H

#include <jansson.h>

#include "engine/hashi.h"

json_t *wire_rating(int tenths);                         /* such as 4.2 */
json_t *wire_techniques(hashi_technique_set techniques); /* an array of names */

/* {"difficulty", "rating", "techniques"} */
json_t *wire_hardness(hashi_grade grade, int rating, hashi_technique_set techniques);

#endif
