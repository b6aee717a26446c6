/* The rules that an operator chooses. They stay the same for as long as a daemon runs. */
#ifndef SERVER_GAME_RULES_H
#define SERVER_GAME_RULES_H

#include <stdbool.h>

struct rules {
    int min_ms_per_link;   /* a solve that is faster than this does not rank */
    bool sealed_dailies;   /* today's clues are shown only to a player whose clock has started */
    bool admin_signup;     /* only the operator may add players */
    bool forbids_pause;    /* no game can be paused */
    const char *site_name; /* with which a result is shared */
    int first_day;         /* of the archive of dailies */
    int max_stock;         /* the most puzzles that the stock may hold */
};

#endif
