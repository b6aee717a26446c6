#include "server/cli/print.h"

#include <stdlib.h>

#include "server/cli/terminal.h"
#include "server/http/json_text.h"

static hashi_status print_and_free(char *text, const char *ending)
{
    if (!text)
        return HASHI_NO_MEMORY;
    print_text(text);
    print_text(ending);
    free(text);
    return HASHI_OK;
}

hashi_status print_puzzle(const hashi_puzzle *puzzle, const uint8_t *board, hashi_format format)
{
    return print_and_free(hashi_write(puzzle, board, format), "");
}

hashi_status print_json(json_t *json)
{
    char *text = compact_json(json, NULL);
    json_decref(json);
    return print_and_free(text, "\n");
}
