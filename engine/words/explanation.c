/* A hint is spoken once, from start to end. The whole speech is the hint's own message, and each
 * step's message is the part of it that was added for that step. What goes without saying is
 * taken back once the step has its message. */
#include <stdlib.h>

#include "engine/words/tell.h"

static void free_text(const char *text)
{
    free((char *)text);
}

static void free_steps(const hashi_step_words *steps, int count)
{
    for (int i = 0; i < count; i++) {
        free_text(steps[i].message);
        free_steps(steps[i].steps, steps[i].step_count);
        free_text(steps[i].conflict);
        free_text(steps[i].conclusion);
    }
    free((hashi_step_words *)steps);
}

void hashi_explanation_free(hashi_explanation *explanation)
{
    if (!explanation)
        return;
    free_text(explanation->message);
    free_steps(explanation->steps, explanation->step_count);
    free_text(explanation->conflict);
    free_text(explanation->advice);
    free(explanation);
}

static const char *word_conflict(struct speech *speech, const hashi_conflict *conflict,
                                 const struct premises *premises)
{
    if (conflict->code == HASHI_NO_FAULT)
        return NULL;
    size_t mark = speech->length;
    hashi_tell_conflict(speech, conflict, premises);
    return hashi_speech_copy(speech, mark);
}

static const hashi_step_words *word_steps(struct speech *speech, struct premises all, int *count);

static hashi_step_words word_step(struct speech *speech, const hashi_step *step,
                                  const struct premises *premises)
{
    size_t mark = speech->length;
    hashi_tell_step(speech, step, premises);
    hashi_step_words words = {.message = hashi_speech_copy(speech, mark)};
    if (hashi_goes_without_saying(speech->puzzle, step, premises))
        speech->length = mark;
    if (step->technique == HASHI_LOOKAHEAD) {
        struct premises inner = {step->steps, step->step_count, step, premises};
        words.steps = word_steps(speech, inner, &words.step_count);
        words.conflict = word_conflict(speech, &step->conflict, &inner);
        mark = speech->length;
        hashi_tell_conclusion(speech, step);
        words.conclusion = hashi_speech_copy(speech, mark);
    }
    return words;
}

/* Words the steps of `all`, each with those before it as its premises. */
static const hashi_step_words *word_steps(struct speech *speech, struct premises all, int *count)
{
    hashi_step_words *words = all.step_count ? malloc(all.step_count * sizeof *words) : NULL;
    *count = words ? all.step_count : 0;
    speech->failed |= *count != all.step_count;
    struct premises before = all;
    for (before.step_count = 0; before.step_count < *count; before.step_count++)
        words[before.step_count] = word_step(speech, &all.steps[before.step_count], &before);
    return words;
}

hashi_explanation *hashi_explain_hint(const hashi_puzzle *puzzle, const hashi_hint *hint,
                                      hashi_language language)
{
    hashi_explanation *explanation = calloc(1, sizeof *explanation);
    if (!explanation)
        return NULL;
    struct speech speech = hashi_speech_begin(puzzle, language);
    struct premises proof = {.steps = hint->steps, .step_count = hint->step_count};
    hashi_tell_preface(&speech, hint);
    explanation->steps = word_steps(&speech, proof, &explanation->step_count);
    explanation->conflict = word_conflict(&speech, &hint->conflict, &proof);
    hashi_tell_blame(&speech, hint);
    size_t mark = speech.length;
    hashi_tell_advice(&speech, hint);
    explanation->advice = hashi_speech_copy(&speech, mark);
    explanation->message = hashi_speech_copy(&speech, 0);
    hashi_speech_end(&speech);
    if (!speech.failed)
        return explanation;
    hashi_explanation_free(explanation);
    return NULL;
}

char *hashi_explain_fault(const hashi_puzzle *puzzle, const hashi_verdict *verdict,
                          const hashi_fault *fault, hashi_language language)
{
    struct speech speech = hashi_speech_begin(puzzle, language);
    hashi_tell_fault(&speech, verdict, fault);
    char *message = hashi_speech_copy(&speech, 0);
    hashi_speech_end(&speech);
    return message;
}
