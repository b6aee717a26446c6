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

json_t *wire_hardness(hashi_grade grade, int rating, hashi_technique_set techniques)
{
    return json_pack("{ss so so}", "difficulty", hashi_grade_name(grade), "rating",
                     wire_rating(rating), "techniques", wire_techniques(techniques));
}
