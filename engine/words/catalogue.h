/* Everything that is said about a board, and a table of its wordings for each language.
 *
 * A wording is UTF-8 with placeholders. {name} is the fact of that name: a number, an island, a
 * pair of islands or a list. {name|first|second|...} is the first form if that number, or the
 * length of that list, is 1, the second if it is 2, and so on; the last form serves for all the
 * rest, and in a form # is the fact itself. {bridge|...} has three forms: for a first bridge, a
 * second one, and a double. A sentence gets its capital letter when it is spoken.
 *
 * A neighbour is named from the latest {island} or {pair}, so a wording that has both puts the
 * island first. The English table is the model: every other uses the same names in each message.
 */
#ifndef ENGINE_WORDS_CATALOGUE_H
#define ENGINE_WORDS_CATALOGUE_H

#include "engine/hashi.h"

enum message {
    /* Parts of sentences. */
    SAY_SENTENCE_GAP,
    SAY_LIST_GAP,
    SAY_LAST_LIST_GAP,
    SAY_CHOICE_GAP,
    SAY_LAST_CHOICE_GAP,
    SAY_CLAUSE_GAP,
    SAY_LAST_CLAUSE_GAP,
    SAY_COUNT,
    SAY_NOW,     /* opens a sentence that rests on bridges that are not on the board */
    SAY_BUT_NOW, /* opens a conflict at the end of some steps */
    SAY_SO,      /* opens a sentence that follows from the one before */
    SAY_SINCE,   /* what {since} becomes, unless there are no limits to give */
    SAY_BECAUSE, /* the same for {because} */
    SAY_ISLAND,
    SAY_KNOWN_ISLAND, /* no other island of the text has its clue */
    SAY_THIS_ISLAND,
    SAY_FIRST_ISLAND,
    SAY_PAIR,
    SAY_ABOVE,
    SAY_BELOW,
    SAY_TO_THE_LEFT,
    SAY_TO_THE_RIGHT,
    SAY_WAY,            /* an item of {ways} */
    SAY_BRIDGE_TOWARDS, /* an item of {bridges} */

    /* Broken rules. */
    SAY_NOT_IN_LINE,
    SAY_JUMPS_ISLAND,
    SAY_TOO_MANY_BRIDGES,
    SAY_CROSSING,
    SAY_ISLAND_OVER,
    SAY_ISLAND_EMPTY,
    SAY_ISLAND_UNDER,
    SAY_DISCONNECTED,
    SAY_SEALED_GROUP,

    /* Clauses: why a link takes no more. They are given in this order, in which no clause that
     * begins with a list follows one that ends with a list. */
    SAY_FULL,
    SAY_WOULD_BE_FULL,
    SAY_TAKES_ONE,
    SAY_LACKS_ONE,
    SAY_WOULD_LACK_ONE,
    SAY_TAKES_SECOND,
    SAY_BLOCKED,
    SAY_WOULD_BE_BLOCKED,
    SAY_SUPPOSED,
    SAY_AS_SHOWN,
    SAY_CUTS_OFF_PAIR,
    SAY_CUTS_OFF_GROUP,

    /* Counting at one island: the cases that its clue and its number of neighbours settle... */
    SAY_NO_NEIGHBOR,
    SAY_TOO_FEW_NEIGHBORS,
    SAY_SOLE_NEIGHBOR,
    SAY_DOUBLE_TO_EACH,
    SAY_ONE_TO_EACH,
    /* ...or else what it needs, and then what follows from its limits. */
    SAY_NEEDS,
    SAY_NEEDS_MORE,
    SAY_ONLY_ONE_LEFT, /* with no limit to give */
    SAY_ONLY_CHOICE,
    SAY_NONE_TO_SPARE,
    SAY_ONE_TO_SPARE,
    SAY_GETS_NONE,
    SAY_GETS_TOO_FEW,

    /* The other techniques, and the conflicts in which they end. */
    SAY_CROSSED,
    SAY_ISOLATED_PAIR,
    SAY_CLOSED_GROUP,
    SAY_FILLED,
    SAY_ALSO_FILLED,
    SAY_ONLY_EXIT,
    SAY_BRIDGES_CROSS,
    SAY_CUT_OFF,

    /* A lookahead. */
    SAY_SUPPOSE_NONE,
    SAY_SUPPOSE_BRIDGE,
    SAY_HENCE_BRIDGE,
    SAY_HENCE_NONE,
    /* Its summary tells what would happen. */
    SAY_IF_NONE,
    SAY_BOTTLENECK,
    SAY_WOULD_NEED,
    SAY_WOULD_FILL,
    SAY_WOULD_ALSO_FILL,
    SAY_WOULD_BLOCK,
    SAY_WOULD_NEED_EXIT,
    SAY_WOULD_SEAL,
    SAY_WOULD_CUT_OFF,
    SAY_WOULD_GET_NONE,
    SAY_WOULD_GET_TOO_FEW,
    SAY_WOULD_CROSS,

    /* Around a proof. */
    SAY_SEARCHED,
    SAY_MISTAKE,
    SAY_HIDDEN_MISTAKE,
    SAY_DISTANT_MISTAKE,
    SAY_BLAME,
    SAY_BUILD,
    SAY_REMOVE,
    SAY_SOLVED,

    /* Why there is no solution. */
    SAY_NO_SOLUTION,
    SAY_ODD_TOTAL,
    SAY_DISTANT_CONFLICT,
    SAY_NO_SHORT_REASON,
    SAY_NEEDS_TRIPLE,

    MESSAGE_COUNT,
};

extern const char *const hashi_catalogue_en[MESSAGE_COUNT];
extern const char *const hashi_catalogue_ha[MESSAGE_COUNT];
extern const char *const hashi_catalogue_ja[MESSAGE_COUNT];

const char *const *hashi_catalogue_of(hashi_language language);

#endif
