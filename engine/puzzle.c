/* Validates a list of islands, and turns it into the graph of links. The rest of the engine works
 * on that graph, and need not validate again. */
#include "engine/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "engine/error.h"

enum { WATER = -1 };

/* What lies on each cell, in reading order: an island, or else the link that runs across it. */
struct cell_map {
    int16_t island[HASHI_MAX_SIDE * HASHI_MAX_SIDE];
    int16_t across[HASHI_MAX_SIDE * HASHI_MAX_SIDE];
};

hashi_status hashi_check_sides(int width, int height, int line, hashi_error *error)
{
    if (width < 1 || height < 1)
        return REFUSE(error, HASHI_INVALID, line, ERROR_SIDE_TOO_SMALL, {width, height});
    if (width > HASHI_MAX_SIDE || height > HASHI_MAX_SIDE)
        return REFUSE(error, HASHI_TOO_LARGE, line, ERROR_SIDE_TOO_LARGE,
                      {width, height, HASHI_MAX_SIDE});
    return HASHI_OK;
}

static hashi_status check_size(int width, int height, int island_count, hashi_error *error)
{
    hashi_status status = hashi_check_sides(width, height, 0, error);
    if (status != HASHI_OK)
        return status;
    if (island_count < 1)
        return REFUSE(error, HASHI_INVALID, 0, ERROR_NO_ISLANDS);
    if (island_count > HASHI_MAX_ISLANDS)
        return REFUSE(error, HASHI_TOO_LARGE, 0, ERROR_TOO_MANY_ISLANDS,
                      {island_count, HASHI_MAX_ISLANDS});
    return HASHI_OK;
}

/* Marks each island's cell with its place in the caller's list. */
static hashi_status plot_islands(struct cell_map *map, int width, int height,
                                 const hashi_island *islands, int island_count, hashi_error *error)
{
    memset(map->island, WATER, sizeof(int16_t) * width * height);
    memset(map->across, HASHI_NO_LINK, sizeof(int16_t) * width * height);
    for (int i = 0; i < island_count; i++) {
        int x = islands[i].x, y = islands[i].y, clue = islands[i].clue;
        if (x < 0 || x >= width || y < 0 || y >= height)
            return REFUSE(error, HASHI_INVALID, 0, ERROR_ISLAND_OFF_BOARD, {x, y, width, height});
        if (clue < 1 || clue > HASHI_MAX_CLUE)
            return REFUSE(error, clue < 1 ? HASHI_INVALID : HASHI_UNSUPPORTED_VARIANT, 0,
                          ERROR_ISLAND_CLUE, {x, y, clue, HASHI_MAX_CLUE});
        if (map->island[y * width + x] != WATER)
            return REFUSE(error, HASHI_INVALID, 0, ERROR_ISLAND_TWICE, {x, y});
        map->island[y * width + x] = (int16_t)i;
    }
    return HASHI_OK;
}

/* An island starts at most two links, and a cell of water holds at most one crossing. */
static hashi_puzzle *allocate(int width, int height, int island_count)
{
    size_t islands = island_count, links = 2 * islands;
    size_t crossings = 2 * ((size_t)width * height - islands);
    hashi_puzzle *puzzle =
        calloc(1, sizeof *puzzle + islands * sizeof(hashi_island) + links * sizeof(hashi_link) +
                      (links + 1) * sizeof(int) + islands * sizeof(struct junction) +
                      crossings * sizeof(int16_t));
    if (!puzzle)
        return NULL;
    puzzle->width = width;
    puzzle->height = height;
    puzzle->islands = (hashi_island *)(puzzle + 1);
    puzzle->links = (hashi_link *)(puzzle->islands + islands);
    puzzle->first_crossing = (int *)(puzzle->links + links);
    puzzle->junctions = (struct junction *)(puzzle->first_crossing + links + 1);
    puzzle->crossings = (int16_t *)(puzzle->junctions + islands);
    return puzzle;
}

static void number_islands(hashi_puzzle *puzzle, struct cell_map *map, const hashi_island *islands)
{
    for (int cell = 0; cell < puzzle->width * puzzle->height; cell++) {
        if (map->island[cell] != WATER) {
            puzzle->islands[puzzle->island_count] = islands[map->island[cell]];
            map->island[cell] = (int16_t)puzzle->island_count++;
        }
    }
}

static void attach(struct junction *junction, int link, int neighbor)
{
    junction->links[junction->degree] = (int16_t)link;
    junction->neighbors[junction->degree++] = (int16_t)neighbor;
}

static int add_link(hashi_puzzle *puzzle, int from, int to)
{
    int link = puzzle->link_count++;
    puzzle->links[link] = (hashi_link){from, to};
    attach(&puzzle->junctions[from], link, to);
    attach(&puzzle->junctions[to], link, from);
    return link;
}

/* The first cell with an island after start, or else one at or past end. */
static int next_island(const struct cell_map *map, int start, int stride, int end)
{
    int cell = start + stride;
    while (cell < end && map->island[cell] == WATER)
        cell += stride;
    return cell;
}

static void find_links(hashi_puzzle *puzzle, struct cell_map *map)
{
    int width = puzzle->width, cells = width * puzzle->height;
    for (int i = 0; i < puzzle->island_count; i++) {
        int row = puzzle->islands[i].y * width, cell = row + puzzle->islands[i].x;
        int right = next_island(map, cell, 1, row + width);
        if (right < row + width) {
            int link = add_link(puzzle, i, map->island[right]);
            for (int water = cell + 1; water < right; water++)
                map->across[water] = (int16_t)link;
        }
        int below = next_island(map, cell, width, cells);
        if (below < cells)
            add_link(puzzle, i, map->island[below]);
    }
}

static inline void for_each_crossing(hashi_puzzle *puzzle, const struct cell_map *map,
                                     void (*visit)(hashi_puzzle *, int link, int other))
{
    for (int down = 0; down < puzzle->link_count; down++) {
        hashi_island top = puzzle->islands[puzzle->links[down].from];
        int bottom = puzzle->islands[puzzle->links[down].to].y;
        for (int y = top.y + 1; y < bottom; y++) {
            int across = map->across[y * puzzle->width + top.x];
            if (across != HASHI_NO_LINK) {
                visit(puzzle, down, across);
                visit(puzzle, across, down);
            }
        }
    }
}

static void count_crossing(hashi_puzzle *puzzle, int link, int other)
{
    (void)other;
    puzzle->first_crossing[link]++;
}

static void store_crossing(hashi_puzzle *puzzle, int link, int other)
{
    puzzle->crossings[--puzzle->first_crossing[link]] = (int16_t)other;
}

/* A counting sort. first_crossing first counts the crossings of each link. Running sums turn the
 * counts into the end of each list, and filling the lists backwards leaves it at their starts. */
static void find_crossings(hashi_puzzle *puzzle, const struct cell_map *map)
{
    for_each_crossing(puzzle, map, count_crossing);
    for (int link = 1; link <= puzzle->link_count; link++)
        puzzle->first_crossing[link] += puzzle->first_crossing[link - 1];
    for_each_crossing(puzzle, map, store_crossing);
}

hashi_status hashi_puzzle_new(int width, int height, const hashi_island *islands, int island_count,
                              hashi_puzzle **puzzle, hashi_error *error)
{
    struct cell_map map;
    *puzzle = NULL;
    hashi_status status = check_size(width, height, island_count, error);
    if (status == HASHI_OK)
        status = plot_islands(&map, width, height, islands, island_count, error);
    if (status != HASHI_OK)
        return status;
    *puzzle = allocate(width, height, island_count);
    if (!*puzzle)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    number_islands(*puzzle, &map, islands);
    find_links(*puzzle, &map);
    find_crossings(*puzzle, &map);
    return HASHI_OK;
}

void hashi_puzzle_free(hashi_puzzle *puzzle)
{
    free(puzzle);
}

int hashi_width(const hashi_puzzle *puzzle)
{
    return puzzle->width;
}

int hashi_height(const hashi_puzzle *puzzle)
{
    return puzzle->height;
}

int hashi_island_count(const hashi_puzzle *puzzle)
{
    return puzzle->island_count;
}

int hashi_link_count(const hashi_puzzle *puzzle)
{
    return puzzle->link_count;
}

hashi_island hashi_island_at(const hashi_puzzle *puzzle, int island)
{
    return puzzle->islands[island];
}

hashi_link hashi_link_at(const hashi_puzzle *puzzle, int link)
{
    return puzzle->links[link];
}

int hashi_link_between(const hashi_puzzle *puzzle, int one, int other)
{
    if (one < 0 || one >= puzzle->island_count)
        return HASHI_NO_LINK;
    const struct junction *junction = &puzzle->junctions[one];
    for (int i = 0; i < junction->degree; i++)
        if (junction->neighbors[i] == other)
            return junction->links[i];
    return HASHI_NO_LINK;
}
