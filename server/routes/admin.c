/* The operator's view of players and games. */
#include <stdio.h>
#include <string.h>

#include "db/moderation.h"
#include "server/game/names.h"
#include "server/routes/devices.h"
#include "server/routes/games.h"
#include "server/routes/handlers.h"
#include "server/routes/input.h"
#include "server/wire/game.h"
#include "server/wire/player.h"

static bool read_external_id(struct call *call, char external_id[EXTERNAL_ID_SIZE])
{
    const char *text = "";
    if (!body_requires(call, "external_id") || !body_text(call, "external_id", &text))
        return false;
    if (!*text || strlen(text) >= EXTERNAL_ID_SIZE)
        return fail(call, PROBLEM_INVALID_FIELD, "external_id must be 1 to %d bytes long.",
                    EXTERNAL_ID_SIZE - 1);
    snprintf(external_id, EXTERNAL_ID_SIZE, "%s", text);
    return true;
}

/* The name is for a new player; a known one keeps theirs. */
bool admit_player(struct call *call)
{
    struct player newcomer = {0}, known;
    name_make_up(newcomer.plate.name);
    if (!read_external_id(call, newcomer.external_id) || !body_name(call, newcomer.plate.name))
        return false;
    if (players_find_external(call->tx, newcomer.external_id, &known))
        return reply_json(call, 200, with_new_token(call, wire_account(&known), known.id));
    players_add(call->tx, &newcomer);
    return reply_json(call, 201, with_new_token(call, wire_account(&newcomer), newcomer.id));
}

static bool find_player(struct call *call, struct player *player)
{
    return players_find(call->tx, call->path.values[0], player) ||
           fail(call, PROBLEM_NOT_FOUND, "There is no player with that ID.");
}

bool inspect_player(struct call *call)
{
    struct player player;
    return find_player(call, &player) && reply_json(call, 200, wire_account(&player));
}

bool moderate_player(struct call *call)
{
    struct player player;
    if (!find_player(call, &player))
        return false;
    bool banned = player.banned;
    if (!body_name(call, player.plate.name) || !body_flag(call, "banned", &banned))
        return false;
    players_rename(call->tx, &player);
    moderation_ban(call->tx, &player, banned);
    return reply_json(call, 200, wire_account(&player));
}

bool erase_player(struct call *call)
{
    struct player player;
    if (!find_player(call, &player))
        return false;
    moderation_erase(call->tx, &player);
    return reply_empty(call);
}

bool list_player_games(struct call *call)
{
    struct player player;
    return find_player(call, &player) && reply_games_of(call, player.id);
}

/* Finding the owner takes their lock, under which the game is read again. */
static bool find_game(struct call *call, struct game *game, struct player *owner)
{
    if (!games_find(call->tx, call->path.values[0], game) ||
        !players_get(call->tx, game->player, owner) || !games_get(call->tx, game->id, game))
        return fail(call, PROBLEM_NOT_FOUND, "There is no game with that ID.");
    return true;
}

bool inspect_game(struct call *call)
{
    struct game game;
    struct player owner;
    if (!find_game(call, &game, &owner) || !call_load_puzzle(call, game.puzzle))
        return false;
    json_t *record =
        json_pack("{so sb so}", "player", wire_nameplate(&owner.plate), "hidden", game.hidden,
                  "moves", wire_moves(call->tx, &game, call->puzzle->puzzle));
    return reply_json(call, 200, wire_merged(game_and_puzzle_json(call, &game), record));
}

bool moderate_game(struct call *call)
{
    struct game game;
    struct player owner;
    bool hidden = false;
    if (!find_game(call, &game, &owner) || !body_requires(call, "hidden") ||
        !body_flag(call, "hidden", &hidden))
        return false;
    moderation_hide(call->tx, &game, hidden);
    return hand_on(call, LANE_READ, inspect_game);
}
