#include "engine/rating/playthrough.h"

#include <stdlib.h>

#include "engine/hint/advice.h"
#include "engine/logic/closure.h"
#include "engine/rating/technique_set.h"

/* About a second. Only a very large board that is hard or extreme takes more. */
enum { MOST_WORK = 60000000 };

bool hashi_playthrough_init(struct playthrough *playthrough, int island_count, struct meter *meter)
{
    *playthrough = (struct playthrough){.board = malloc(2 * (size_t)island_count)};
    return playthrough->board && hashi_prover_init(&playthrough->prover, island_count, meter) &&
           hashi_bounds_init(&playthrough->played, island_count, meter);
}

void hashi_playthrough_release(struct playthrough *playthrough)
{
    hashi_prover_release(&playthrough->prover);
    hashi_bounds_release(&playthrough->played);
    free(playthrough->board);
}

void hashi_playthrough_start(struct playthrough *playthrough, const hashi_puzzle *puzzle,
                             const uint8_t *solution, hashi_technique_set sought)
{
    playthrough->used = 0;
    playthrough->sought = sought & hashi_techniques_of_grade(HASHI_EASY);
    playthrough->played.solution = playthrough->prover.explorer.solution = solution;
    hashi_bounds_load(&playthrough->played, puzzle, NULL);
}

/* Takes the first bridge that the solution has and the board lacks, as hashi_find_hint does. */
static void play_search(struct playthrough *playthrough)
{
    struct bounds *played = &playthrough->played;
    int link = 0;
    while (played->ranges[link].least == played->solution[link])
        link++;
    hashi_tighten(played, link, HASHI_AT_LEAST, played->solution[link]);
    playthrough->used |= hashi_technique_bit(HASHI_SEARCH);
}

static void play_proof(struct playthrough *playthrough, const struct proof *proof)
{
    hashi_apply(&playthrough->played, &hashi_conclusion(proof)->deduction);
    for (int i = 0; i < proof->count; i += 1 + proof->steps[i].inner_count)
        playthrough->used |= hashi_technique_bit(proof->steps[i].deduction.technique) |
                             hashi_pattern_bit(proof->steps[i].pattern);
}

/* Easy hints come before all others, and lead to the same board in any order. So where they are of
 * no interest they are played all at once, and only the hints between them have to be found. */
bool hashi_play_hint(struct playthrough *playthrough)
{
    struct bounds *played = &playthrough->played;
    struct prover *prover = &playthrough->prover;
    if (!(playthrough->sought & ~playthrough->used))
        hashi_close(played, HASHI_EASY);
    if (hashi_is_finished(played))
        return false;
    for (int link = 0; link < played->puzzle->link_count; link++)
        playthrough->board[link] = (uint8_t)played->ranges[link].least;
    hashi_prover_load(prover, played->puzzle, playthrough->board);
    bool is_proved = hashi_prove_bridge(prover);
    if (hashi_prover_status(prover) != HASHI_OK)
        return false;
    if (is_proved)
        play_proof(playthrough, &prover->best);
    else
        play_search(playthrough);
    return true;
}

static hashi_status play_through(const hashi_puzzle *puzzle, const uint8_t *solution,
                                 struct meter *meter, hashi_technique_set *used)
{
    struct playthrough playthrough;
    hashi_status status = HASHI_NO_MEMORY;
    if (hashi_playthrough_init(&playthrough, puzzle->island_count, meter)) {
        hashi_playthrough_start(&playthrough, puzzle, solution, ~(hashi_technique_set)0);
        while (hashi_play_hint(&playthrough))
            continue;
        *used = playthrough.used;
        status = hashi_prover_status(&playthrough.prover);
    }
    hashi_playthrough_release(&playthrough);
    return status;
}

hashi_status hashi_techniques_used(const hashi_puzzle *puzzle, const uint8_t *solution,
                                   const hashi_budget *budget, hashi_technique_set *used)
{
    hashi_budget capped = budget ? *budget : (hashi_budget){0};
    if (capped.work == 0 || capped.work > MOST_WORK)
        capped.work = MOST_WORK;
    struct meter meter = hashi_meter(&capped);
    hashi_status status = play_through(puzzle, solution, &meter, used);
    if (status != HASHI_OUT_OF_BUDGET || meter.spent <= MOST_WORK)
        return status;
    /* The hints that were not played use at least the technique that the grade stands for. */
    hashi_grade grade;
    status = hashi_difficulty(puzzle, budget, &grade);
    if (status == HASHI_OK && grade >= HASHI_HARD)
        *used |= hashi_technique_bit(grade == HASHI_HARD ? HASHI_LOOKAHEAD : HASHI_SEARCH);
    return status;
}
