#include "tests/support/engine/random_puzzles.h"

#include <stdlib.h>

enum { WATER = 0, BRIDGE = -1, SHORE = -2, LONGEST_BRIDGE = 6, TRIES_FOR_EACH_ISLAND = 200 };

struct step {
    int x, y;
};

static const struct step steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

struct canvas {
    struct sketch sketch;
    uint64_t *seed;
    int16_t cells[HASHI_MAX_SIDE][HASHI_MAX_SIDE]; /* WATER, BRIDGE, or an island's number + 1 */
    hashi_island islands[HASHI_MAX_ISLANDS];
    uint8_t built[HASHI_MAX_ISLANDS]; /* a bit for each direction that has a bridge */
    int count;
};

/* The high bits of Knuth's 64-bit linear congruential generator. */
int random_below(uint64_t *seed, int bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

static bool chance(uint64_t *seed, int percent)
{
    return random_below(seed, 100) < percent;
}

static hashi_puzzle *make(int width, int height, const hashi_island *islands, int count)
{
    hashi_puzzle *puzzle;
    if (hashi_puzzle_new(width, height, islands, count, &puzzle, NULL) != HASHI_OK)
        abort();
    return puzzle;
}

static hashi_island beyond(hashi_island from, int direction, int distance)
{
    return (hashi_island){from.x + distance * steps[direction].x,
                          from.y + distance * steps[direction].y, 0};
}

static int cell_at(const struct canvas *canvas, hashi_island at)
{
    if (at.x < 0 || at.y < 0 || at.x >= canvas->sketch.width || at.y >= canvas->sketch.height)
        return SHORE;
    return canvas->cells[at.y][at.x];
}

/* How far it is to the first cell that is not open water. */
static int sight(const struct canvas *canvas, int island, int direction)
{
    int distance = 1;
    while (cell_at(canvas, beyond(canvas->islands[island], direction, distance)) == WATER)
        distance++;
    return distance;
}

static bool touches_island(const struct canvas *canvas, hashi_island at)
{
    for (int direction = 0; direction < 4; direction++)
        if (cell_at(canvas, beyond(at, direction, 1)) > WATER)
            return true;
    return false;
}

static void add_island(struct canvas *canvas, hashi_island at)
{
    canvas->islands[canvas->count++] = at;
    canvas->cells[at.y][at.x] = (int16_t)canvas->count;
}

static void build(struct canvas *canvas, int island, int direction, int distance)
{
    hashi_island from = canvas->islands[island];
    int other = cell_at(canvas, beyond(from, direction, distance)) - 1;
    int count = 1 + chance(canvas->seed, canvas->sketch.double_percent);
    for (int i = 1; i < distance; i++)
        canvas->cells[beyond(from, direction, i).y][beyond(from, direction, i).x] = BRIDGE;
    canvas->islands[island].clue += count;
    canvas->islands[other].clue += count;
    canvas->built[island] |= 1 << direction;
    canvas->built[other] |= 1 << (direction ^ 2);
}

static void try_to_grow(struct canvas *canvas)
{
    int island = random_below(canvas->seed, canvas->count);
    int direction = random_below(canvas->seed, 4);
    int distance = 1 + random_below(canvas->seed, LONGEST_BRIDGE);
    hashi_island at = beyond(canvas->islands[island], direction, distance);
    if (distance < sight(canvas, island, direction) &&
        (canvas->sketch.touching || !touches_island(canvas, at))) {
        add_island(canvas, at);
        build(canvas, island, direction, distance);
    }
}

static void close_loops(struct canvas *canvas)
{
    for (int island = 0; island < canvas->count; island++) {
        for (int direction = 0; direction < 2; direction++) {
            int distance = sight(canvas, island, direction);
            if (!(canvas->built[island] & 1 << direction) &&
                cell_at(canvas, beyond(canvas->islands[island], direction, distance)) > WATER &&
                chance(canvas->seed, canvas->sketch.loop_percent))
                build(canvas, island, direction, distance);
        }
    }
}

hashi_puzzle *planted_puzzle(uint64_t *seed, struct sketch sketch)
{
    struct canvas canvas = {.sketch = sketch, .seed = seed};
    /* A corner leaves room for a second island, even on the smallest board. */
    add_island(&canvas, (hashi_island){0, 0, 0});
    int tries = TRIES_FOR_EACH_ISLAND * sketch.islands;
    while (canvas.count < sketch.islands && tries-- > 0)
        try_to_grow(&canvas);
    close_loops(&canvas);
    return make(sketch.width, sketch.height, canvas.islands, canvas.count);
}

hashi_puzzle *near_miss(uint64_t *seed, const hashi_puzzle *puzzle)
{
    hashi_island islands[HASHI_MAX_ISLANDS] = {0};
    int count = hashi_island_count(puzzle);
    for (int i = 0; i < count; i++)
        islands[i] = hashi_island_at(puzzle, i);
    for (int change = 0; change < 2; change++) {
        int *clue = &islands[random_below(seed, count)].clue;
        *clue += *clue == 1 || (*clue < HASHI_MAX_CLUE && chance(seed, 50)) ? 1 : -1;
    }
    return make(hashi_width(puzzle), hashi_height(puzzle), islands, count);
}

hashi_puzzle *random_small_puzzle(uint64_t *seed)
{
    struct sketch sketch;
    sketch.width = 3 + random_below(seed, 6);
    sketch.height = 3 + random_below(seed, 6);
    sketch.islands = 2 + random_below(seed, 19);
    sketch.touching = chance(seed, 50);
    sketch.loop_percent = random_below(seed, 100);
    sketch.double_percent = random_below(seed, 70);
    hashi_puzzle *planted = planted_puzzle(seed, sketch);
    if (chance(seed, 60))
        return planted;
    hashi_puzzle *changed = near_miss(seed, planted);
    hashi_puzzle_free(planted);
    return changed;
}
