/* What engine.wasm exports, beside malloc and free. server/web/engine.js is its one caller. */
#include "server/web/wasm/json.h"
#include "server/wire/advice.h"

/* The hint for these bridges, as the text of the JSON that the service would send. The caller frees
 * it. NULL if the puzzle has not exactly one solution, or a bridge lies on no link. */
char *hint_as_json(int width, int height, const hashi_island *islands, int island_count,
                   const hashi_bridge *bridges, int bridge_count, const char *language_tag);

static bool fill_board(const hashi_puzzle *puzzle, const hashi_bridge *bridges, int bridge_count,
                       uint8_t *board)
{
    for (int i = 0; i < bridge_count; i++) {
        int link = hashi_link_between(puzzle, bridges[i].from, bridges[i].to);
        if (link == HASHI_NO_LINK || bridges[i].count < 0 || bridges[i].count > HASHI_MAX_BRIDGES)
            return false;
        board[link] = (uint8_t)bridges[i].count;
    }
    return true;
}

static char *hint_for(const hashi_puzzle *puzzle, const uint8_t *board, hashi_language language)
{
    uint8_t solution[HASHI_MAX_LINKS];
    int solutions;
    hashi_hint *hint;
    if (hashi_solve(puzzle, NULL, &solutions, solution, NULL) != HASHI_OK || solutions != 1 ||
        hashi_find_hint(puzzle, solution, board, NULL, &hint) != HASHI_OK)
        return NULL;
    json_t *json = wire_hint(puzzle, hint, language);
    hashi_hint_free(hint);
    return json ? json_take_text(json) : NULL;
}

char *hint_as_json(int width, int height, const hashi_island *islands, int island_count,
                   const hashi_bridge *bridges, int bridge_count, const char *language_tag)
{
    hashi_language language;
    hashi_puzzle *puzzle;
    if (!hashi_language_tagged(language_tag, &language) ||
        hashi_puzzle_new(width, height, islands, island_count, &puzzle, NULL) != HASHI_OK)
        return NULL;
    uint8_t board[HASHI_MAX_LINKS] = {0};
    bool is_board = fill_board(puzzle, bridges, bridge_count, board);
    char *text = is_board ? hint_for(puzzle, board, language) : NULL;
    hashi_puzzle_free(puzzle);
    return text;
}
