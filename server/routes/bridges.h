/* Reads bridges and moves from the body. They are of the puzzle that the call holds. */
#ifndef SERVER_ROUTES_BRIDGES_H
#define SERVER_ROUTES_BRIDGES_H

#include "server/api/call.h"
#include "server/game/moves.h"

/* The body is one move, or has "moves". The call owns the moves that request is given. */
bool read_moves(struct call *call, struct change_request *request);

/* Reads the body's "bridges" and judges them. The caller frees *verdict. */
bool judge_bridges(struct call *call, hashi_verdict **verdict);

/* Reads the body's "bridges" onto an empty board. They must lie on links, but may break any rule.
 */
bool read_board(struct call *call, uint8_t *board);

/* Fails the call with the fault of a move, and frees its verdict. */
bool refuse_illegal_move(struct call *call, struct illegal_move illegal);

/* {"faults"}, in the caller's language. */
json_t *faults_member(struct call *call, const hashi_verdict *verdict);

#endif
