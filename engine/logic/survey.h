/* How the islands hang together by the links that may still be built.
 *
 * One depth-first walk answers for every link. It is kept in the bounds until a link closes or
 * opens again.
 */
#ifndef ENGINE_LOGIC_SURVEY_H
#define ENGINE_LOGIC_SURVEY_H

#include "engine/logic/bounds.h"

bool hashi_is_connected(struct bounds *bounds);

/* The same for a board that was connected when the trail had the length `since`. It looks no
 * further than it must to get round the links that have closed, and uses the focus as scratch. */
bool hashi_is_still_connected(struct bounds *bounds, int since);

/* Whether a connected board would fall in two without this link. */
bool hashi_is_only_way(struct bounds *bounds, int link);

/* Adds to the focus an island that it lacks, and all that this island can reach. The link
 * `avoiding` is not used, unless it is HASHI_NO_LINK. */
void hashi_focus_on_part(struct bounds *bounds, int island, int avoiding);

#endif
