/* Tokens as JSON, without their secrets. */
#ifndef SERVER_WIRE_TOKEN_H
#define SERVER_WIRE_TOKEN_H

#include "db/tokens.h"
#include "server/wire/values.h"

json_t *wire_token(const struct token *token);

/* current is the ID of the token in use, which is marked. */
json_t *wire_tokens(const struct token *tokens, int count, const char *current);

#endif
