#include "server/wire/rating.h"

json_t *wire_rating(int tenths)
{
    return json_real(tenths / 10.0);
}

json_t *wire_techniques(hashi_technique_set techniques)
{
    json_t *names = json_array();
    for (const char *name; (name = hashi_technique_set_next(&techniques));) {
        if (json_array_append_new(names, json_string(name)) != 0) {
            json_decref(names);
            return NULL;
        }
    }
    return names;
}
