/* Reads bridges and moves of the call's puzzle from the body, into call->bridges. */
#ifndef SERVER_ROUTES_BRIDGES_H
#define SERVER_ROUTES_BRIDGES_H

#include "server/api/call.h"

/* The count of a move that says "cycle". */
enum { NEXT_COUNT = -1 };

/* The body is one move, or has "moves". The lower island of each comes first. */
bool read_moves(struct call *call);

/* Reads the body's "bridges" and judges them. The caller frees *verdict. */
bool judge_bridges(struct call *call, hashi_verdict **verdict);

/* Reads the body's "bridges" into call->board. They must lie on links, but may break any rule. */
bool read_board(struct call *call);

/* Plays call->bridges on a board, in order, and refuses the first move that is not allowed. */
bool play_moves(struct call *call, uint8_t *board);

/* {"faults"}, in the caller's language. */
json_t *faults_member(struct call *call, const hashi_verdict *verdict);

#endif
