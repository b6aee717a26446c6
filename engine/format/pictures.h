/* The formats that are for the eye, and show a board unless it is NULL. */
#ifndef ENGINE_FORMAT_PICTURES_H
#define ENGINE_FORMAT_PICTURES_H

#include "engine/format/buffer.h"
#include "engine/hashi.h"

void hashi_write_svg(struct buffer *buffer, const hashi_puzzle *puzzle, const uint8_t *board);
void hashi_write_drawing(struct buffer *buffer, const hashi_puzzle *puzzle, const uint8_t *board);

#endif
