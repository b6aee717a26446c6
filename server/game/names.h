/* The display names of players and leagues. */
#ifndef SERVER_GAME_NAMES_H
#define SERVER_GAME_NAMES_H

#include "db/dailies.h"
#include "db/players.h"

/* Puts UTF-8 text into NFC and trims its spaces. Returns NULL, or else a static phrase that says
 * why it is no name, such as "is empty". */
const char *name_normalize(const char *text, char name[NAME_SIZE]);

/* The same for the title or the author of a daily, which may be longer. */
const char *credit_normalize(const char *text, char credit[CREDIT_SIZE]);

/* Such as "Quiet Heron 42". */
void name_make_up(char name[NAME_SIZE]);

#endif
