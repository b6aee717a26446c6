#include "server/cli/work.h"

enum visit_result refuse_unfinished(const struct found_puzzle *found, hashi_status status)
{
    return refuse_puzzle(found, status == HASHI_OUT_OF_BUDGET
                                    ? "the work budget ran out; raise --max-work, or set it to 0"
                                    : hashi_status_text(status));
}
