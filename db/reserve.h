/* Generated puzzles that wait for their first use. They have no ID, and nobody has seen them. */
#ifndef DB_RESERVE_H
#define DB_RESERVE_H

#include "db/puzzles.h"

/* By width and then height. */
typedef int reserve_counts[HASHI_MAX_GENERATED_SIDE + 1][HASHI_MAX_GENERATED_SIDE + 1];

void reserve_count(struct db_tx *tx, reserve_counts counts);
void reserve_add(struct db_tx *tx, const struct stored_puzzle *draft);

/* Deletes a puzzle of this size, and gives it for the caller to free; NULL if there is none. */
hashi_puzzle *reserve_remove(struct db_tx *tx, int width, int height);

#endif
