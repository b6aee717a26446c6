#include "engine/format/draft.h"

#include "engine/puzzle.h"

hashi_status hashi_draft_size(struct draft *draft, int width, int height)
{
    draft->width = width;
    draft->height = height;
    return hashi_check_sides(width, height, draft->line, draft->error);
}

hashi_status hashi_draft_island(struct draft *draft, int cell, int clue)
{
    hashi_island island = {cell % draft->width, cell / draft->width, clue};
    if (clue < 1)
        return REFUSE_INVALID(draft, ERROR_CLUE_ZERO, {island.y + 1, island.x + 1, HASHI_MAX_CLUE});
    if (clue > HASHI_MAX_CLUE)
        return REFUSE_VARIANT(draft, ERROR_CLUE_TOO_HIGH,
                              {island.y + 1, island.x + 1, clue, HASHI_MAX_CLUE});
    if (draft->island_count < HASHI_MAX_ISLANDS)
        draft->islands[draft->island_count] = island;
    draft->island_count++;
    return HASHI_OK;
}

hashi_status hashi_refuse_unknown_clue(const struct draft *draft, int cell)
{
    return REFUSE_VARIANT(draft, ERROR_CLUE_UNKNOWN,
                          {cell / draft->width + 1, cell % draft->width + 1});
}

hashi_status hashi_draft_finish(const struct draft *draft, hashi_puzzle **puzzle)
{
    return hashi_puzzle_new(draft->width, draft->height, draft->islands, draft->island_count,
                            puzzle, draft->error);
}
