/* English. An island is called by its clue: "the 3". */
#include "engine/words/catalogue.h"

const char *const hashi_catalogue_en[MESSAGE_COUNT] = {
    [SAY_SENTENCE_GAP] = " ",
    [SAY_LIST_GAP] = ", ",
    [SAY_LAST_LIST_GAP] = " and ",
    [SAY_NOW] = "now ",
    [SAY_BUT_NOW] = "but now ",
    [SAY_SO] = "so ",
    [SAY_ISLAND] = "the {clue} in row {row}, column {column}",
    [SAY_PAIR] = "{island} and {neighbor}",
    [SAY_ABOVE] = "the {clue} above it",
    [SAY_BELOW] = "the {clue} below it",
    [SAY_TO_THE_LEFT] = "the {clue} to its left",
    [SAY_TO_THE_RIGHT] = "the {clue} to its right",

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

    [SAY_SOLE_NEIGHBOR] =
        "{island} has only one neighbour, {neighbor}, so {clue|its bridge|both its bridges} must "
        "go there.",
    [SAY_DOUBLE_TO_EACH] =
        "{island} has {degree|one|two|three|four} neighbours, and two islands share at most 2 "
        "bridges. To reach {clue}, it needs a double bridge to each of them, including {neighbor}.",
    [SAY_ONE_TO_EACH] =
        "{island} has {degree|one|two|three|four} neighbours. If it left one out, it could get "
        "only {most} bridges from the {degree|other|other|others}. So it needs at least one "
        "bridge to each, including {neighbor}.",
    [SAY_NEEDS] = "{island} needs {need|1 bridge|# bridges} and has "
                  "{degree|only one neighbour|two neighbours|three neighbours|four neighbours}.",
    [SAY_ALREADY_DOUBLE] =
        "it already has {neighbors|a double bridge|double bridges} to {neighbors}.",
    [SAY_FULL] = "{neighbors} {neighbors|is|are} full.",
    [SAY_BLOCKED] = "{neighbors|a bridge blocks|bridges block} the way to {neighbors}.",
    [SAY_SHOWN_NONE] = "as we saw, {neighbors} {neighbors|is|are} ruled out.",
    [SAY_SHOWN_NO_DOUBLE] =
        "as we saw, it shares at most 1 bridge with {neighbors||each of }{neighbors}.",
    [SAY_SHOWN_NO_SECOND] = "as we saw, it cannot have a second bridge to {neighbors}.",
    [SAY_SUPPOSED_NONE] = "we supposed that it has no bridge to {neighbors}.",
    [SAY_SUPPOSED_NO_DOUBLE] = "we supposed that it has no double bridge to {neighbors}.",
    [SAY_SUPPOSED_NO_SECOND] = "we supposed that it gets no second bridge to {neighbors}.",
    [SAY_TAKES_ONE] = "{neighbors} can take only 1{neighbors|| each}.",
    [SAY_LACKS_ONE] = "{neighbors} {neighbors|has|each have} room for only 1 more.",
    [SAY_TAKES_SECOND] =
        "it can add only 1 to {neighbors|its bridge|each of its bridges} to {neighbors}.",
    [SAY_TAKES_TWO] = "it can send at most 2 to {neighbors||each of }{neighbors}.",
    [SAY_ONLY_ONE_LEFT] =
        "that leaves only {neighbor}, so {count|the bridge|both bridges} must go there.",
    [SAY_ONLY_SECOND_LEFT] = "that leaves only {neighbor}, so a second bridge must go there.",
    [SAY_LEAVES_SOME] =
        "that makes only {covered} of the {need} bridges that it needs, so at least 1 must go to "
        "{neighbor}.",
    [SAY_LEAVES_EXACTLY] =
        "that makes only {covered} of the {need} bridges that it needs, so {count} must go to "
        "{neighbor}.",
    [SAY_LEAVES_SECOND] =
        "that makes only {covered} of the {need} bridges that it needs, so a second bridge must "
        "go to {neighbor}.",
    [SAY_GETS_NONE] = "so it cannot get any bridge at all.",
    [SAY_GETS_TOO_FEW] = "so it can have only {most} of its {clue} bridges.",

    [SAY_WOULD_CROSS] = "{pair} cannot be joined: the bridge between {other_pair} is in the way.",
    [SAY_PAIR_OF_ONES] =
        "a bridge between {pair} would fill both and cut them off from the other islands. So they "
        "cannot be joined.",
    [SAY_PAIR_OF_TWOS] =
        "a double bridge between {pair} would fill both and cut them off from the other islands. "
        "So they share at most 1 bridge.",
    [SAY_BRIDGE_CLOSES_GROUP] =
        "a bridge between {pair} would close off a group of {size} islands: all would be full, "
        "with no bridge to spare for the rest of the board. So those two cannot be joined.",
    [SAY_DOUBLE_CLOSES_GROUP] =
        "a double bridge between {pair} would close off a group of {size} islands: all would be "
        "full, with no bridge to spare for the rest of the board. So those two share at most 1 "
        "bridge.",
    [SAY_FILLED] = "{island} is full.",
    [SAY_ALSO_FILLED] = "{island} is full too.",
    [SAY_ONLY_EXIT] =
        "{island} {size|has|is one of # islands that have} only one way left to the rest of the "
        "board: from this island to {neighbor}. Any other way is blocked, ruled out, or has a "
        "full island at one end. All islands must be connected, so a bridge must go there.",
    [SAY_SUPPOSE_NONE] = "suppose that there is no bridge between {pair}.",
    [SAY_SUPPOSE_NO_DOUBLE] = "suppose that there is no double bridge between {pair}.",
    [SAY_SUPPOSE_NO_SECOND] = "suppose that we build no second bridge between {pair}.",
    [SAY_SUPPOSE_BRIDGE] = "suppose that there is a bridge between {pair}.",
    [SAY_SUPPOSE_DOUBLE] = "suppose that there is a double bridge between {pair}.",
    [SAY_HENCE_BRIDGE] = "what we supposed cannot be right: {pair} must be joined.",
    [SAY_HENCE_DOUBLE] = "what we supposed cannot be right: {pair} must share a double bridge.",
    [SAY_HENCE_NONE] = "what we supposed cannot be right: {pair} cannot be joined.",
    [SAY_HENCE_NO_DOUBLE] = "what we supposed cannot be right: {pair} share at most 1 bridge.",
    [SAY_BRIDGES_CROSS] = "the bridge between {pair} crosses the one between {other_pair}.",
    [SAY_CUT_OFF] =
        "{island} {size|has|is one of # islands that have} no way left to the rest of the board. "
        "Each way out is blocked, ruled out, or has a full island at one end.",

    [SAY_SEARCHED] =
        "no technique gives a next step here. This move was found by searching for the solution, "
        "so it comes without a proof.",
    [SAY_MISTAKE] = "there is a mistake on the board.",
    [SAY_HIDDEN_MISTAKE] = "there is a mistake on the board, and a few steps bring it to light.",
    [SAY_DISTANT_MISTAKE] =
        "the puzzle cannot be finished from here, though the reason lies further ahead than a few "
        "steps can show.",
    [SAY_BLAME] = "this dead end goes back to a bridge that does not belong.",
    [SAY_BUILD] = "build {count|a bridge|a double bridge} between {pair}.",
    [SAY_BUILD_SECOND] = "add a second bridge between {pair}.",
    [SAY_REMOVE] = "remove {count|the bridge|both bridges} between {pair}.",
    [SAY_REMOVE_SECOND] = "remove one of the two bridges between {pair}.",
    [SAY_SOLVED] =
        "the puzzle is solved: every island has its bridges, and all are connected. Well done!",
};
