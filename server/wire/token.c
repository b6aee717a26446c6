#include "server/wire/token.h"

#include <string.h>

json_t *wire_token(const struct token *token)
{
    return json_pack("{ss so ss?}", "id", token->id, "created_at", wire_time(token->created_at),
                     "device", *token->device ? token->device : NULL);
}

json_t *wire_tokens(const struct token *tokens, int count, const char *current)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_t *is_current = json_boolean(strcmp(tokens[i].id, current) == 0);
        list = wire_appended(list, wire_with(wire_token(&tokens[i]), "current", is_current));
    }
    return list;
}
