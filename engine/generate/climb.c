/* Each step changes some of the links that the judge suspects. It is kept unless it takes the
 * sketch further from its target, so the search can wander across a plateau. */
#include "engine/generate/climb.h"

#include <string.h>

enum {
    /* Where many links are left open, one step may change one for each this many. */
    OPEN_LINKS_PER_CHANGE = 5,
    MOST_CHANGES = 9,
    /* A climb stalls after this many steps without gain, and one more for every two islands. */
    LEAST_STALL = 4,
    /* It also stalls when so many steps without gain have got as far as the test of the hints. On
     * a large board, that one test takes about as long as a whole new climb. */
    MOST_FAILED_PLAYTHROUGHS = 3,
    TRIES_PER_CHANGE = 8, /* since many links cannot change */
};

/* False if nothing changed. */
static bool take_step(struct sketch *sketch, const struct finding *finding,
                      const struct style *style, struct dice *dice)
{
    int wanted = 1, changed = 0;
    if (finding->stage == STAGE_FINISH) {
        int most = 1 + finding->suspect_count / OPEN_LINKS_PER_CHANGE;
        wanted += hashi_roll(dice, most < MOST_CHANGES ? most : MOST_CHANGES);
    }
    for (int tries = TRIES_PER_CHANGE * wanted; tries > 0 && changed < wanted; tries--) {
        int link = finding->suspects[hashi_roll(dice, finding->suspect_count)];
        changed += hashi_vary_link(sketch, link, style, dice);
    }
    return changed > 0;
}

hashi_status hashi_climb(struct sketch *sketch, const struct target *target, struct judge *judge,
                         struct dice *dice)
{
    struct finding findings[2], *kept = &findings[0], *next = &findings[1];
    uint8_t solution[MOST_GENERATED_LINKS];
    int steps_without_gain = 0, failed_playthroughs = 0;
    hashi_judge(judge, sketch, target, kept);
    while (kept->stage != STAGE_DONE && hashi_judge_status(judge) == HASHI_OK) {
        if (steps_without_gain++ > LEAST_STALL + sketch->puzzle->island_count / 2 ||
            failed_playthroughs == MOST_FAILED_PLAYTHROUGHS)
            return HASHI_NOT_FOUND;
        memcpy(solution, sketch->solution, sketch->puzzle->link_count);
        if (!take_step(sketch, kept, &target->style, dice))
            continue;
        hashi_judge(judge, sketch, target, next);
        failed_playthroughs += next->stage == STAGE_HINTS;
        if (next->distance > kept->distance) {
            hashi_restore_sketch(sketch, solution);
            continue;
        }
        if (next->distance < kept->distance)
            steps_without_gain = failed_playthroughs = 0;
        struct finding *spare = kept;
        kept = next;
        next = spare;
    }
    return hashi_judge_status(judge);
}
