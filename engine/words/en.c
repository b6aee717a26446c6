/* English. An island is called by its clue: "the 3". */
#include "engine/words/catalogue.h"

const char *const hashi_catalogue_en[MESSAGE_COUNT] = {
    [SAY_SENTENCE_GAP] = " ",
    [SAY_LIST_GAP] = ", ",
    [SAY_LAST_LIST_GAP] = " and ",
    [SAY_CHOICE_GAP] = ", ",
    [SAY_LAST_CHOICE_GAP] = " or ",
    [SAY_CLAUSE_GAP] = ", ",
    [SAY_LAST_CLAUSE_GAP] = ", and ",
    [SAY_COUNT] = "{n|one|two|three|four|five|six|seven|eight|nine|#}",
    [SAY_NOW] = "now ",
    [SAY_BUT_NOW] = "but now ",
    [SAY_SO] = "so ",
    [SAY_SINCE] = "{limits}, so ",
    [SAY_BECAUSE] = ", because {limits}",
    [SAY_ISLAND] = "the {clue} in row {row}, column {column}",
    [SAY_KNOWN_ISLAND] = "the {clue}",
    [SAY_THIS_ISLAND] = "this island",
    [SAY_FIRST_ISLAND] = "the {clue} that we began with",
    [SAY_PAIR] = "{island} and {neighbor}",
    [SAY_ABOVE] = "the {clue} above it",
    [SAY_BELOW] = "the {clue} below it",
    [SAY_TO_THE_LEFT] = "the {clue} on its left",
    [SAY_TO_THE_RIGHT] = "the {clue} on its right",
    [SAY_WAY] = "{way|up|down|to the left|to the right}",
    [SAY_BRIDGE_TOWARDS] = "{bridge|a bridge|a second bridge|a double bridge} {ways}",

    [SAY_NOT_IN_LINE] =
        "{island} and {other} are not in the same row or column, so no bridge can join them.",
    [SAY_JUMPS_ISLAND] =
        "a bridge from {island} to {other} would jump over {between}. A bridge stops at the first "
        "island that it meets.",
    [SAY_TOO_MANY_BRIDGES] =
        "{count} bridges between {pair} are too many. Two islands share 2 at most.",
    [SAY_CROSSING] = "a bridge between {pair} may not cross the one between {other_pair}.",
    [SAY_ISLAND_OVER] = "{island} has {count} bridges, which is {extra} too many.",
    [SAY_ISLAND_EMPTY] = "{island} needs {need|1 bridge|# bridges} and has none yet.",
    [SAY_ISLAND_UNDER] = "{island} has {count|1 bridge|# bridges} and needs {need} more.",
    [SAY_DISCONNECTED] =
        "every number is right, but the islands form {groups} separate groups. They must all be "
        "connected in one.",
    [SAY_SEALED_GROUP] =
        "{island} is in a group of {size} islands that are all full, so no bridge can connect "
        "them to the rest.",

    [SAY_FULL] = "{neighbors} {neighbors|is|are} full",
    [SAY_WOULD_BE_FULL] = "{neighbors} would be full",
    [SAY_TAKES_ONE] = "{neighbors} can take only one{neighbors|| each}",
    [SAY_LACKS_ONE] = "{neighbors} {neighbors|has|each have} room for only one more",
    [SAY_WOULD_LACK_ONE] = "{neighbors} would {neighbors||each }have room for only one more",
    [SAY_TAKES_SECOND] = "only one more can go {ways||each way, }{ways}",
    [SAY_BLOCKED] = "{ways|a bridge blocks the way|bridges block the ways} {ways}",
    [SAY_WOULD_BE_BLOCKED] =
        "{neighbors|a new bridge|new bridges} would block the way to {neighbors}",
    [SAY_SUPPOSED] =
        "we supposed that there is {bridge|no bridge|no second bridge|no double bridge} to "
        "{neighbors}",
    [SAY_AS_SHOWN] =
        "we saw that there can be {bridge|no bridge|no second bridge|no double bridge} to {either}",
    [SAY_CUTS_OFF_PAIR] =
        "{bridge|a bridge|a second bridge|a double bridge} to {either} would fill both and cut "
        "them off from the rest",
    [SAY_CUTS_OFF_GROUP] =
        "{bridge|a bridge|a second bridge|a double bridge} to {either} would fill a group of "
        "{size} islands and cut it off from the rest",

    [SAY_NO_NEIGHBOR] =
        "{island} has no other island in its row or column, so it cannot get any bridge.",
    [SAY_TOO_FEW_NEIGHBORS] =
        "{island} has only {degree} {degree|neighbour|neighbours}, so it can get at most {most} "
        "bridges.",
    [SAY_SOLE_NEIGHBOR] =
        "{island} has only one neighbour, {neighbor}, so {clue|its bridge|both its bridges} must "
        "go there.",
    [SAY_DOUBLE_TO_EACH] =
        "{island} has {degree|only |only |only |}{degree} neighbours, so it needs a double bridge "
        "to each.",
    [SAY_ONE_TO_EACH] =
        "{island} has {degree} neighbours. If it left one out, it could get only {most} bridges, "
        "so it needs at least one bridge to each.",
    [SAY_NEEDS] = "{island} needs {need} {need|bridge|bridges}.",
    [SAY_NEEDS_MORE] = "{island} needs {need} more {need|bridge|bridges}.",
    [SAY_ONLY_ONE_LEFT] =
        "only {neighbor} can still take {bridge|one, so a bridge|one, so a second bridge|any, so "
        "a double bridge} must go there.",
    [SAY_ONLY_CHOICE] =
        "{since}the only choice is {bridge|a bridge|a second bridge|a double bridge} to "
        "{neighbor}.",
    [SAY_NONE_TO_SPARE] = "{since}there is only just enough room: this island needs {bridges}.",
    [SAY_ONE_TO_SPARE] =
        "{since}at least {least} must go to {neighbors}.{neighbors|| That means at least one to "
        "each.}",
    [SAY_GETS_NONE] = "{since}this island cannot get any.",
    [SAY_GETS_TOO_FEW] = "{since}this island can get only {most} of them.",

    [SAY_CROSSED] = "{pair} cannot be joined: the bridge between {other_pair} is in the way.",
    [SAY_ISOLATED_PAIR] =
        "{bridge|a bridge|a second bridge|a double bridge} between {pair} would fill both and cut "
        "them off from the rest. So those two {bridge|cannot be joined|share only one "
        "bridge|share at most one bridge}.",
    [SAY_CLOSED_GROUP] =
        "{bridge|a bridge|a second bridge|a double bridge} between {pair} would fill a group of "
        "{size} islands and cut it off from the rest. So those two {bridge|cannot be joined|share "
        "only one bridge|share at most one bridge}.",
    [SAY_FILLED] = "{island} is full.",
    [SAY_ALSO_FILLED] = "{island} is full too.",
    [SAY_ONLY_EXIT] =
        "{island} {size|has|is one of # islands that have} only one way left to the rest of the "
        "board: from this island to {neighbor}. All islands must be connected, so a bridge must "
        "go there.",
    [SAY_BRIDGES_CROSS] = "the bridge between {pair} crosses the one between {other_pair}.",
    [SAY_CUT_OFF] =
        "{island} is one of {size} islands that have no way left to the rest of the board.",

    [SAY_SUPPOSE_NONE] =
        "suppose that {island} gets {bridge|no bridge|no second bridge|no double bridge} to "
        "{neighbor}.",
    [SAY_SUPPOSE_BRIDGE] =
        "suppose that {island} gets {bridge|a bridge|a second bridge|a double bridge} to "
        "{neighbor}.",
    [SAY_HENCE_BRIDGE] =
        "so {island} needs {bridge|a bridge|a second bridge|a double bridge} to {neighbor}.",
    [SAY_HENCE_NONE] =
        "so {island} cannot have {bridge|a bridge|a second bridge|a double bridge} to {neighbor}.",
    [SAY_IF_NONE] =
        "if {island} had {bridge|no bridge|no second bridge|no double bridge} to {neighbor}, it "
        "would need {bridges}{because}.",
    [SAY_BOTTLENECK] =
        "if {island} had no bridge to {neighbor}, two parts of the board could be joined only "
        "through {pivot}. That would take two {clue|bridges|more bridges}, but it has room for "
        "only one.",
    [SAY_WOULD_NEED] = "then {island} would need {bridges}{because}.",
    [SAY_WOULD_FILL] = "then {island} would be full.",
    [SAY_WOULD_ALSO_FILL] = "{island} would be full too.",
    [SAY_WOULD_BLOCK] = "a new bridge would block the way between {pair}.",
    [SAY_WOULD_NEED_EXIT] =
        "then {island} would need a bridge to {neighbor}, as the only way left for {size|it|# "
        "islands} to reach the rest.",
    [SAY_WOULD_SEAL] =
        "but that would fill a group of {size} islands and cut it off from the rest.",
    [SAY_WOULD_CUT_OFF] =
        "but then {size} islands would have no way to the rest, among them {island}.",
    [SAY_WOULD_GET_NONE] = "but then {island} could get no bridge at all{because}.",
    [SAY_WOULD_GET_TOO_FEW] =
        "but then {island} could get only {most} of its {clue} bridges{because}.",
    [SAY_WOULD_CROSS] =
        "but then the bridge between {pair} would cross the one between {other_pair}.",

    [SAY_SEARCHED] =
        "no technique gives a next step here. This move was found by searching for the solution, "
        "so it comes without a proof.",
    [SAY_MISTAKE] = "there is a mistake on the board.",
    [SAY_HIDDEN_MISTAKE] = "there is a mistake on the board, and a few steps bring it to light.",
    [SAY_DISTANT_MISTAKE] =
        "the puzzle cannot be finished from here, though the reason lies further ahead than a few "
        "steps can show.",
    [SAY_BLAME] = "this dead end goes back to a bridge that does not belong.",
    [SAY_BUILD] =
        "{bridge|build a bridge|add a second bridge|build a double bridge} between {pair}.",
    [SAY_REMOVE] = "remove {bridge|the bridge|one of the two bridges|both bridges} between {pair}.",
    [SAY_SOLVED] =
        "the puzzle is solved: every island has its bridges, and all are connected. Well done!",

    [SAY_NO_SOLUTION] = "the puzzle has no solution.",
    [SAY_ODD_TOTAL] =
        "its numbers add up to {total}. Every bridge counts for two islands, so the total must be "
        "even.",
    [SAY_DISTANT_CONFLICT] = "a long run of forced moves ends in a broken rule at {island}.",
    [SAY_NO_SHORT_REASON] =
        "no short proof was found, but a search has ruled out every way to place the bridges.",
    [SAY_NEEDS_TRIPLE] =
        "{island} could be filled only with three or more bridges to one neighbour, and such "
        "rules are not supported.",
};
