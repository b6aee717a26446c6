/* Everything that is said to a player, and a table of its wordings for each language.
 *
 * A wording is UTF-8 with placeholders. {name} is the fact of that name: a number, an island, a
 * pair of islands or a list of neighbours. {name|first|second|...} is the first form if that
 * number, or the length of that list, is 1, the second if it is 2, and so on; the last form serves
 * for all the rest, and in a form # is the number. A sentence gets its capital letter when it is
 * spoken.
 *
 * The English table is the model: every other uses the same names in each message.
 */
#ifndef ENGINE_WORDS_CATALOGUE_H
#define ENGINE_WORDS_CATALOGUE_H

#include "engine/hashi.h"

enum message {
    /* Parts of sentences. */
    SAY_SENTENCE_GAP,
    SAY_LIST_GAP,
    SAY_LAST_LIST_GAP,
    SAY_NOW,     /* opens a sentence that rests on bridges that are not on the board */
    SAY_BUT_NOW, /* opens a conflict at the end of some steps */
    SAY_SO,      /* opens a sentence that follows from the one before */
    SAY_ISLAND,
    SAY_PAIR,
    SAY_ABOVE,
    SAY_BELOW,
    SAY_TO_THE_LEFT,
    SAY_TO_THE_RIGHT,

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

    /* Counting at one island: cases that are seen at a glance... */
    SAY_SOLE_NEIGHBOR,
    SAY_DOUBLE_TO_EACH,
    SAY_ONE_TO_EACH,
    /* ...or else what it needs (this, or SAY_ISLAND_UNDER), what each neighbour can take... */
    SAY_NEEDS,
    SAY_ALREADY_DOUBLE,
    SAY_FULL,
    SAY_BLOCKED,
    SAY_SHOWN_NONE,
    SAY_SHOWN_NO_DOUBLE,
    SAY_SHOWN_NO_SECOND,
    SAY_SUPPOSED_NONE,
    SAY_SUPPOSED_NO_DOUBLE,
    SAY_SUPPOSED_NO_SECOND,
    SAY_TAKES_ONE,
    SAY_LACKS_ONE,
    SAY_TAKES_SECOND,
    SAY_TAKES_TWO,
    /* ...and what follows. */
    SAY_ONLY_ONE_LEFT,
    SAY_ONLY_SECOND_LEFT,
    SAY_LEAVES_SOME,
    SAY_LEAVES_EXACTLY,
    SAY_LEAVES_SECOND,
    SAY_GETS_NONE,
    SAY_GETS_TOO_FEW,

    /* The other techniques. */
    SAY_WOULD_CROSS,
    SAY_PAIR_OF_ONES,
    SAY_PAIR_OF_TWOS,
    SAY_BRIDGE_CLOSES_GROUP,
    SAY_DOUBLE_CLOSES_GROUP,
    SAY_FILLED,
    SAY_ALSO_FILLED,
    SAY_ONLY_EXIT,
    SAY_SUPPOSE_NONE,
    SAY_SUPPOSE_NO_DOUBLE,
    SAY_SUPPOSE_NO_SECOND,
    SAY_SUPPOSE_BRIDGE,
    SAY_SUPPOSE_DOUBLE,
    SAY_HENCE_BRIDGE,
    SAY_HENCE_DOUBLE,
    SAY_HENCE_NONE,
    SAY_HENCE_NO_DOUBLE,
    SAY_BRIDGES_CROSS,
    SAY_CUT_OFF,

    /* Around a proof. */
    SAY_SEARCHED,
    SAY_MISTAKE,
    SAY_HIDDEN_MISTAKE,
    SAY_DISTANT_MISTAKE,
    SAY_BLAME,
    SAY_BUILD,
    SAY_BUILD_SECOND,
    SAY_REMOVE,
    SAY_REMOVE_SECOND,
    SAY_SOLVED,

    MESSAGE_COUNT,
};

extern const char *const hashi_catalogue_en[MESSAGE_COUNT];
extern const char *const hashi_catalogue_ha[MESSAGE_COUNT];
extern const char *const hashi_catalogue_ja[MESSAGE_COUNT];

const char *const *hashi_catalogue_of(hashi_language language);

#endif
