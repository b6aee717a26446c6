/* Players. In a transaction that writes, finding a player takes their lock. That lock also guards
 * their games, tokens and leaderboard entries. */
#ifndef DB_PLAYERS_H
#define DB_PLAYERS_H

#include "db/base/secrets.h"
#include "db/db.h"

struct sql_rows;

enum {
    MAX_NAME_LENGTH = 32, /* in code points */
    NAME_SIZE = 4 * MAX_NAME_LENGTH + 1,
    EXTERNAL_ID_SIZE = 255 + 1,
};

/* What others see of a player. */
struct nameplate {
    char id[ID_SIZE];
    char name[NAME_SIZE];
};

struct player {
    int64_t id;
    struct nameplate plate;
    char external_id[EXTERNAL_ID_SIZE]; /* the operator's own ID for them, or "" */
    bool banned;
    int64_t created_at;
};

/* Stores a player from its name and external_id, and fills in the rest. */
void players_add(struct db_tx *tx, struct player *player);

bool players_get(struct db_tx *tx, int64_t id, struct player *player);
bool players_find(struct db_tx *tx, const char *public_id, struct player *player);
bool players_find_external(struct db_tx *tx, const char *external_id, struct player *player);

/* The internal ID for a public one, without the lock; 0 if there is none. */
int64_t players_id(struct db_tx *tx, const char *public_id);

/* Stores the name, and whether they are banned. */
void players_save(struct db_tx *tx, const struct player *player);

/* Their tokens and games go with them; their entries and memberships must be gone already. */
void players_delete(struct db_tx *tx, int64_t id);

/* For queries that select a player's public_id and name. */
void nameplate_take(struct sql_rows *row, struct nameplate *plate);

/* For queries that select all of a player o. */
#define PLAYER_COLUMNS " o.id, o.public_id, o.name, o.external_id, o.banned, o.created_at "
void player_take(struct sql_rows *row, struct player *player);

#endif
