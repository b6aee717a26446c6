/* A picture for paper: black on white, with a faint grid to guide the pencil. It has no styles and
 * no scripts, so it shows under any Content-Security-Policy and can be put inline in a page. */
#include "engine/format/pictures.h"
#include "engine/puzzle.h"

/* In the picture's own units. Touching islands leave a gap in which their bridges can be drawn. */
enum {
    CELL = 40,
    MARGIN = 30,
    RADIUS = 15,
    DOUBLE_OFFSET = 4,
    FONT_SIZE = 20,
    BASELINE_DROP = 7, /* centres a digit; not every renderer knows dominant-baseline */
};

/* Cells shrink until the picture fits within the margins of both A4 and Letter. */
static const double CELL_MM = 12, PAGE_WIDTH_MM = 180, PAGE_HEIGHT_MM = 245;

static int centre(int coordinate)
{
    return MARGIN + coordinate * CELL;
}

static double least(double one, double other)
{
    return one < other ? one : other;
}

static void write_frame(struct buffer *buffer, const hashi_puzzle *puzzle)
{
    int width = centre(puzzle->width - 1) + MARGIN, height = centre(puzzle->height - 1) + MARGIN;
    double scale = least(CELL_MM / CELL, least(PAGE_WIDTH_MM / width, PAGE_HEIGHT_MM / height));
    /* Whole millimetres, since the locale could give a fraction a decimal comma. */
    hashi_buffer_print(
        buffer,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0fmm\" height=\"%.0fmm\" "
        "viewBox=\"0 0 %d %d\" role=\"img\">\n"
        "<title>Bridges puzzle, %d by %d</title>\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
        width * scale, height * scale, width, height, puzzle->width, puzzle->height, width, height);
}

static void write_grid(struct buffer *buffer, const hashi_puzzle *puzzle)
{
    hashi_buffer_add(buffer, "<path fill=\"none\" stroke=\"#ccc\" stroke-width=\"0.75\" d=\"");
    for (int y = 0; y < puzzle->height; y++)
        hashi_buffer_print(buffer, "M%d %dH%d", MARGIN, centre(y), centre(puzzle->width - 1));
    for (int x = 0; x < puzzle->width; x++)
        hashi_buffer_print(buffer, "M%d %dV%d", centre(x), MARGIN, centre(puzzle->height - 1));
    hashi_buffer_add(buffer, "\"/>\n");
}

/* From centre to centre, shifted sideways. The islands are drawn over its ends. */
static void write_bridge(struct buffer *buffer, hashi_island from, hashi_island to, int shift)
{
    int dx = from.x == to.x ? shift : 0, dy = shift - dx;
    hashi_buffer_print(buffer, "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\"/>\n",
                       centre(from.x) + dx, centre(from.y) + dy, centre(to.x) + dx,
                       centre(to.y) + dy);
}

static void write_bridges(struct buffer *buffer, const hashi_puzzle *puzzle, const uint8_t *board)
{
    for (int link = 0; link < puzzle->link_count; link++) {
        hashi_island from = puzzle->islands[puzzle->links[link].from];
        hashi_island to = puzzle->islands[puzzle->links[link].to];
        if (board[link] == 1) {
            write_bridge(buffer, from, to, 0);
        } else if (board[link] > 1) {
            write_bridge(buffer, from, to, -DOUBLE_OFFSET);
            write_bridge(buffer, from, to, DOUBLE_OFFSET);
        }
    }
}

void hashi_write_svg(struct buffer *buffer, const hashi_puzzle *puzzle, const uint8_t *board)
{
    const hashi_island *islands = puzzle->islands;
    write_frame(buffer, puzzle);
    write_grid(buffer, puzzle);
    hashi_buffer_add(buffer, "<g fill=\"#fff\" stroke=\"#000\" stroke-width=\"2\">\n");
    if (board)
        write_bridges(buffer, puzzle, board);
    for (int i = 0; i < puzzle->island_count; i++)
        hashi_buffer_print(buffer, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>\n", centre(islands[i].x),
                           centre(islands[i].y), RADIUS);
    hashi_buffer_print(buffer,
                       "</g>\n<g fill=\"#000\" font-family=\"Helvetica, Arial, sans-serif\" "
                       "font-size=\"%d\" text-anchor=\"middle\">\n",
                       FONT_SIZE);
    for (int i = 0; i < puzzle->island_count; i++)
        hashi_buffer_print(buffer, "<text x=\"%d\" y=\"%d\">%d</text>\n", centre(islands[i].x),
                           centre(islands[i].y) + BASELINE_DROP, islands[i].clue);
    hashi_buffer_add(buffer, "</g>\n</svg>\n");
}
