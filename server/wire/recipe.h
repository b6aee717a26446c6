/* A recipe for the generator, as a user types it and as an error names it. */
#ifndef SERVER_WIRE_RECIPE_H
#define SERVER_WIRE_RECIPE_H

#include "engine/hashi.h"

/* Each sets its part of the recipe; false if the text is not valid. */
bool recipe_read_size(const char *text, hashi_recipe *recipe);      /* "10" or "15x10" */
bool recipe_read_ratings(const char *text, hashi_recipe *recipe);   /* "4.5" or "4-6.5" */
bool recipe_read_technique(const char *text, hashi_recipe *recipe); /* one that needs no guess */

struct recipe_text {
    char text[400];
};

/* Such as "10x10 medium of rating 4.2 to 4.8 with only_exit". */
struct recipe_text recipe_describe(hashi_recipe recipe);

/* Such as "7x7 with only_exit reaches 2.7 to 4.4 (medium), 5.0 to 6.8 (hard)". */
struct recipe_text recipe_describe_reach(hashi_recipe recipe);

/* The names that recipe_read_technique takes, with commas between them. */
struct recipe_text recipe_list_techniques(void);

#endif
