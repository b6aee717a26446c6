/* Two counters, one inside the other: the set of islands counts in binary, and the bridges on its
 * links count in base three. */
#include "engine/generate/census.h"

#include <assert.h>

#include "engine/groups.h"

enum { MOST_CELLS = 63 };

/* The next set in which no two islands touch. It has a bit past the board's cells at the end. */
static uint64_t next_islands(uint64_t islands, int width, int height)
{
    uint64_t last_column = 0;
    for (int y = 1; y <= height; y++)
        last_column |= (uint64_t)1 << (y * width - 1);
    for (islands++;; islands++) {
        uint64_t touching = islands & ((islands >> 1 & ~last_column) | islands >> width);
        if (!touching)
            return islands;
        /* No change to the lower bits can part the highest pair that touches. */
        islands |= ((uint64_t)1 << (63 - __builtin_clzll(touching))) - 1;
    }
}

static void plot_islands(struct layout *layout, uint64_t islands)
{
    layout->island_count = 0;
    for (; islands; islands &= islands - 1) {
        int cell = __builtin_ctzll(islands);
        layout->islands[layout->island_count++] =
            (hashi_island){cell % layout->width, cell / layout->width, 1};
    }
}

/* Whether no turn or mirror image of the layout comes earlier in the census. */
static bool is_first_image(const struct layout *layout, uint64_t islands)
{
    enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4 };
    int width = layout->width, height = layout->height;
    for (int image = 1; image < (width == height ? 2 * TRANSPOSE : TRANSPOSE); image++) {
        uint64_t other = 0;
        for (int i = 0; i < layout->island_count; i++) {
            int x = image & FLIP_X ? width - 1 - layout->islands[i].x : layout->islands[i].x;
            int y = image & FLIP_Y ? height - 1 - layout->islands[i].y : layout->islands[i].y;
            other |= (uint64_t)1 << (image & TRANSPOSE ? x * width + y : y * width + x);
        }
        if (other < islands)
            return false;
    }
    return true;
}

/* Whether the links that have bridges join all the islands; with a NULL board, whether all do. */
static bool joins_all(const hashi_puzzle *puzzle, const uint8_t *board)
{
    int16_t groups[MOST_CELLS];
    int group_count = puzzle->island_count;
    hashi_groups_reset(groups, puzzle->island_count);
    for (int link = 0; link < puzzle->link_count; link++)
        if (!board || board[link])
            group_count -=
                hashi_groups_join(groups, puzzle->links[link].from, puzzle->links[link].to);
    return group_count == 1;
}

static hashi_status next_layout(struct census *census, struct sketch *sketch, struct layout *layout)
{
    int cells = layout->width * layout->height;
    assert(cells <= MOST_CELLS);
    while (census->islands >> cells == 0) {
        census->islands = next_islands(census->islands, layout->width, layout->height);
        if (100 * __builtin_popcountll(census->islands) < LEAST_DENSITY * cells)
            continue;
        plot_islands(layout, census->islands);
        if (!hashi_reaches_every_border(layout) || !is_first_image(layout, census->islands))
            continue;
        hashi_status status = hashi_start_sketch(sketch, layout);
        if (status != HASHI_OK || joins_all(sketch->puzzle, NULL))
            return status;
    }
    return HASHI_RUN_OUT;
}

/* The next bridges that do not cross. False after the last, and the board is then empty again. */
static bool next_bridges(struct sketch *sketch)
{
    for (int link = 0; link < sketch->puzzle->link_count; link++) {
        if (sketch->solution[link] < HASHI_MAX_BRIDGES &&
            hashi_built_crossing(sketch->puzzle, sketch->solution, link) == HASHI_NO_LINK) {
            hashi_set_bridges(sketch, link, sketch->solution[link] + 1);
            return true;
        }
        hashi_set_bridges(sketch, link, 0);
    }
    return false;
}

hashi_status hashi_next_in_census(struct census *census, struct sketch *sketch,
                                  struct layout *layout)
{
    hashi_status status = census->islands ? HASHI_OK : next_layout(census, sketch, layout);
    while (status == HASHI_OK) {
        if (census->islands >> (layout->width * layout->height) || !next_bridges(sketch))
            status = next_layout(census, sketch, layout);
        else if (sketch->built + 1 >= sketch->puzzle->island_count &&
                 joins_all(sketch->puzzle, sketch->solution))
            break;
    }
    return status;
}
