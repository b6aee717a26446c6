/* A hint is spoken once, from start to end. The whole speech is the hint's own message, and each
 * step's message is the part of it that was added for that step. What goes without saying is
 * taken back once the step has its message. */
#include "server/wire/advice.h"

#include "server/wire/tell/tell.h"

/* These two take over the value, which may be NULL, and fail the speech if it is not stored. */
static void set(struct speech *speech, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) != 0)
        speech->failed = true;
}

static void append(struct speech *speech, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        speech->failed = true;
}

static json_t *finish(struct speech *speech, json_t *result)
{
    speech_end(speech);
    if (!speech->failed)
        return result;
    json_decref(result);
    return NULL;
}

static json_t *said_since(const struct speech *speech, size_t mark)
{
    if (speech->failed)
        return NULL;
    size_t length;
    const char *text = speech_since(speech, mark, &length);
    return json_stringn_nocheck(text, length);
}

static json_t *wire_islands(struct speech *speech, const int *islands, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        append(speech, list, json_integer(islands[i]));
    return list;
}

/* A fault or a conflict, whose message was said since the mark. */
static json_t *wire_broken_rule(struct speech *speech, size_t mark, hashi_fault_code code,
                                const int *islands, int island_count)
{
    json_t *object = json_object();
    set(speech, object, "code", json_string_nocheck(hashi_fault_name(code)));
    set(speech, object, "message", said_since(speech, mark));
    set(speech, object, "islands", wire_islands(speech, islands, island_count));
    return object;
}

static json_t *wire_groups(struct speech *speech, const hashi_verdict *verdict)
{
    json_t *groups = json_array();
    for (int group = 0; group < verdict->group_count; group++)
        append(speech, groups, json_array());
    for (int island = 0; island < hashi_island_count(speech->puzzle); island++)
        append(speech, json_array_get(groups, verdict->group_of[island]), json_integer(island));
    return groups;
}

json_t *wire_faults(const hashi_puzzle *puzzle, const hashi_verdict *verdict,
                    enum fault_choice choice, enum language language)
{
    struct speech speech = speech_begin(puzzle, language);
    json_t *list = json_array();
    for (int i = 0; i < verdict->fault_count; i++) {
        const hashi_fault *fault = &verdict->faults[i];
        if (choice == MISTAKES_ONLY && fault->code == HASHI_ISLAND_UNDER)
            continue;
        speech.length = 0;
        tell_fault(&speech, verdict, fault);
        json_t *object =
            wire_broken_rule(&speech, 0, fault->code, fault->islands, fault->island_count);
        if (fault->code == HASHI_DISCONNECTED)
            set(&speech, object, "groups", wire_groups(&speech, verdict));
        append(&speech, list, object);
    }
    return finish(&speech, list);
}

static void set_link(struct speech *speech, json_t *object, int link, const char *key, int count)
{
    hashi_link ends = hashi_link_at(speech->puzzle, link);
    set(speech, object, "from", json_integer(ends.from));
    set(speech, object, "to", json_integer(ends.to));
    set(speech, object, key, json_integer(count));
}

static void set_proof(struct speech *speech, json_t *object, struct premises all,
                      const hashi_conflict *conflict);

static json_t *wire_step(struct speech *speech, const hashi_step *step,
                         const struct premises *premises)
{
    json_t *object = json_object();
    size_t mark = speech->length;
    tell_step(speech, step, premises);
    set(speech, object, "technique", json_string_nocheck(hashi_technique_name(step->technique)));
    set_link(speech, object, step->link, step->bound == HASHI_AT_LEAST ? "min" : "max",
             step->count);
    set(speech, object, "islands", wire_islands(speech, step->islands, step->island_count));
    set(speech, object, "message", said_since(speech, mark));
    if (goes_without_saying(speech->puzzle, step, premises))
        speech->length = mark;
    if (step->technique == HASHI_LOOKAHEAD) {
        set_proof(speech, object, (struct premises){step->steps, step->step_count, step, premises},
                  &step->conflict);
        mark = speech->length;
        tell_conclusion(speech, step);
        set(speech, object, "conclusion", said_since(speech, mark));
    }
    return object;
}

/* Sets "steps" to those of `all`, and "conflict" if they end on one. */
static void set_proof(struct speech *speech, json_t *object, struct premises all,
                      const hashi_conflict *conflict)
{
    json_t *steps = json_array();
    struct premises before = all;
    for (before.step_count = 0; before.step_count < all.step_count; before.step_count++)
        append(speech, steps, wire_step(speech, &all.steps[before.step_count], &before));
    set(speech, object, "steps", steps);
    if (conflict->code == HASHI_NO_FAULT)
        return;
    size_t mark = speech->length;
    tell_conflict(speech, conflict, &all);
    set(speech, object, "conflict",
        wire_broken_rule(speech, mark, conflict->code, conflict->islands, conflict->island_count));
}

json_t *wire_hint(const hashi_puzzle *puzzle, const hashi_hint *hint, enum language language)
{
    static const char *const kinds[] = {
        [HASHI_HINT_BUILD] = "build",
        [HASHI_HINT_REMOVE] = "remove",
        [HASHI_HINT_SOLVED] = "solved",
    };
    struct speech speech = speech_begin(puzzle, language);
    json_t *object = json_object();
    set(&speech, object, "kind", json_string_nocheck(kinds[hint->kind]));
    if (hint->kind != HASHI_HINT_SOLVED) {
        json_t *bridge = json_object();
        set_link(&speech, bridge, hint->link, "count", hint->count);
        set(&speech, object, "bridge", bridge);
    }
    if (hint->kind == HASHI_HINT_BUILD)
        set(&speech, object, "technique",
            json_string_nocheck(hashi_technique_name(hint->technique)));
    set(&speech, object, "message", json_null()); /* holds its place ahead of the long steps */
    tell_preface(&speech, hint);
    set_proof(&speech, object,
              (struct premises){.steps = hint->steps, .step_count = hint->step_count},
              &hint->conflict);
    tell_blame(&speech, hint);
    size_t mark = speech.length;
    tell_advice(&speech, hint);
    set(&speech, object, "advice", said_since(&speech, mark));
    set(&speech, object, "message", said_since(&speech, 0));
    return finish(&speech, object);
}
