/* The text that alike puzzles share.
 *
 * The board is cropped to its islands. It has eight images, by turning and mirroring. Among those
 * that are at least as wide as they are high, the one whose cells sort first in reading order is
 * chosen; water sorts before any clue. It is written as "WxH:", then a digit for each island and
 * a to z for 1 to 26 cells of water. Databases store this text, so none of this may ever change.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/puzzle.h"

enum { LONGEST_RUN = 26, LONGEST_HEADER = sizeof "100x100:" };

/* A way to read a grid of cells: where to start, and the steps to the next cell and row. */
struct view {
    const uint8_t *start;
    int width, height;
    ptrdiff_t across, down;
};

/* Gives each row, or each column, its place on the cropped board. Returns how many remain. */
static int crop(const bool *occupied, int length, hashi_likeness likeness, uint8_t *place)
{
    int next = 0, kept = 0;
    for (int line = 0; line < length; line++) {
        place[line] = (uint8_t)next;
        if (occupied[line])
            kept = ++next;
        else if (next > 0 && likeness == HASHI_SAME_PICTURE)
            next++;
    }
    return kept;
}

static struct view plot(const hashi_puzzle *puzzle, hashi_likeness likeness, uint8_t *cells)
{
    bool in_column[HASHI_MAX_SIDE] = {0}, in_row[HASHI_MAX_SIDE] = {0};
    uint8_t column[HASHI_MAX_SIDE] = {0}, row[HASHI_MAX_SIDE] = {0};
    const hashi_island *islands = puzzle->islands;
    for (int i = 0; i < puzzle->island_count; i++)
        in_column[islands[i].x] = in_row[islands[i].y] = true;
    int width = crop(in_column, puzzle->width, likeness, column);
    int height = crop(in_row, puzzle->height, likeness, row);
    memset(cells, 0, (size_t)width * height);
    for (int i = 0; i < puzzle->island_count; i++)
        cells[row[islands[i].y] * width + column[islands[i].x]] = (uint8_t)islands[i].clue;
    return (struct view){cells, width, height, 1, width};
}

static struct view transposed(struct view view)
{
    return (struct view){view.start, view.height, view.width, view.down, view.across};
}

static struct view mirrored(struct view view)
{
    view.start += (view.width - 1) * view.across;
    view.across = -view.across;
    return view;
}

static int cell_at(struct view view, int x, int y)
{
    return view.start[y * view.down + x * view.across];
}

static bool comes_before(struct view one, struct view other)
{
    if (one.width != other.width)
        return one.width > other.width;
    for (int y = 0; y < one.height; y++)
        for (int x = 0; x < one.width; x++)
            if (cell_at(one, x, y) != cell_at(other, x, y))
                return cell_at(one, x, y) < cell_at(other, x, y);
    return false;
}

/* Transposing and mirroring by turns visits all eight images. */
static struct view first_image(struct view view)
{
    enum { IMAGES = 8 };
    struct view first = view;
    for (int image = 1; image < IMAGES; image++) {
        view = image % 2 ? transposed(view) : mirrored(view);
        if (comes_before(view, first))
            first = view;
    }
    return first;
}

static char *write_number(char *text, int number)
{
    if (number >= 10)
        text = write_number(text, number / 10);
    *text = (char)('0' + number % 10);
    return text + 1;
}

static void write_view(char *text, struct view view)
{
    text = write_number(text, view.width);
    *text++ = 'x';
    text = write_number(text, view.height);
    *text++ = ':';
    int run = 0;
    for (int y = 0; y < view.height; y++) {
        for (int x = 0; x < view.width; x++) {
            int clue = cell_at(view, x, y);
            run = clue ? 0 : run % LONGEST_RUN + 1;
            text -= run > 1; /* a run that grows rewrites its letter */
            *text++ = (char)(clue ? '0' + clue : 'a' + run - 1);
        }
    }
    *text = '\0';
}

char *hashi_shape(const hashi_puzzle *puzzle, hashi_likeness likeness)
{
    uint8_t cells[HASHI_MAX_SIDE * HASHI_MAX_SIDE];
    struct view view = first_image(plot(puzzle, likeness, cells));
    size_t letters = puzzle->island_count + 1 + view.width * view.height / LONGEST_RUN;
    char *text = malloc(LONGEST_HEADER + puzzle->island_count + letters);
    if (text)
        write_view(text, view);
    return text;
}
