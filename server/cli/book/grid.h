/* Draws one puzzle in its place on a page. */
#ifndef SERVER_CLI_BOOK_GRID_H
#define SERVER_CLI_BOOK_GRID_H

#include "engine/hashi.h"
#include "server/cli/book/layout.h"
#include "server/cli/book/pen.h"

/* With its bridges, unless board is NULL. */
void grid_draw(struct pen *pen, const struct place *place, const hashi_puzzle *puzzle,
               const uint8_t *board);

#endif
