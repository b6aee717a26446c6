/* An error is worded in English at once, and in any other language when the caller asks.
 *
 * Callers allocate hashi_error, so it cannot grow: a program that was compiled with an older header
 * would give too little room. What is needed to word an error again is therefore saved in the last
 * bytes of its message array, past the end of the English text.
 */
#include "engine/error.h"

#include <assert.h>
#include <string.h>

#include "engine/words/speech.h"

/* A cause, made small: its quotation is found in the English text. */
struct saved_cause {
    int numbers[MAX_ERROR_NUMBERS];
    uint16_t code;
    uint8_t quote_start, quote_length;
};

enum {
    ENGLISH_SIZE = sizeof((hashi_error){0}.message) - sizeof(struct saved_cause),
};

static const char *const *const CATALOGUES[HASHI_LANGUAGE_COUNT] = {
    [HASHI_ENGLISH] = hashi_errors_en,
    [HASHI_HAUSA] = hashi_errors_ha,
    [HASHI_JAPANESE] = hashi_errors_ja,
};

static void put_cause(struct speech *speech, hashi_language language, const struct cause *cause)
{
    const int *numbers = cause->numbers;
    hashi_put_wording(speech, CATALOGUES[language][cause->code],
                      FACTS(a_number("1", numbers[0]), a_number("2", numbers[1]),
                            a_number("3", numbers[2]), a_number("4", numbers[3]),
                            a_text("quote", cause->quote.text)));
}

static void save_cause(hashi_error *error, const struct cause *cause)
{
    struct saved_cause saved = {.code = (uint16_t)cause->code};
    memcpy(saved.numbers, cause->numbers, sizeof saved.numbers);
    const char *quote = strstr(error->message, cause->quote.text);
    if (quote) {
        saved.quote_start = (uint8_t)(quote - error->message);
        saved.quote_length = (uint8_t)strlen(cause->quote.text);
    }
    memcpy(error->message + ENGLISH_SIZE, &saved, sizeof saved);
}

void hashi_describe(hashi_error *error, int line, const struct cause *cause)
{
    if (!error)
        return;
    *error = (hashi_error){.line = line};
    struct speech speech = {
        .text = error->message, .capacity = ENGLISH_SIZE - 1, .has_fixed_room = true};
    put_cause(&speech, HASHI_ENGLISH, cause);
    assert(!speech.failed);
    save_cause(error, cause);
}

void hashi_adopt_error(hashi_error *error, const struct cause *cause)
{
    if (!memchr(error->message, '\0', ENGLISH_SIZE))
        hashi_describe(error, error->line, cause);
    else if (hashi_error_code(error) == ERROR_NONE)
        save_cause(error, cause);
}

/* False if the error was not filled in by hashi_describe. */
static bool restore_cause(const hashi_error *error, struct cause *cause)
{
    struct saved_cause saved;
    memcpy(&saved, error->message + ENGLISH_SIZE, sizeof saved);
    if (saved.code == ERROR_NONE || saved.code >= ERROR_COUNT ||
        saved.quote_length >= sizeof cause->quote.text ||
        saved.quote_start + saved.quote_length >= ENGLISH_SIZE)
        return false;
    *cause = (struct cause){.code = saved.code};
    memcpy(cause->numbers, saved.numbers, sizeof saved.numbers);
    memcpy(cause->quote.text, error->message + saved.quote_start, saved.quote_length);
    return true;
}

enum error_code hashi_error_code(const hashi_error *error)
{
    struct cause cause;
    return restore_cause(error, &cause) ? cause.code : ERROR_NONE;
}

char *hashi_explain_error(const hashi_error *error, hashi_language language)
{
    struct cause cause;
    if (!restore_cause(error, &cause))
        return NULL;
    struct speech speech = hashi_speech_begin(NULL, language);
    if (error->line > 0)
        put_cause(&speech, language, &(struct cause){ERROR_LINE_PREFIX, {error->line}});
    put_cause(&speech, language, &cause);
    put_cause(&speech, language, &(struct cause){ERROR_FULL_STOP});
    char *text = hashi_speech_end(&speech);
    if (text)
        hashi_capitalize(text, strlen(text));
    return text;
}

const char *hashi_status_text(hashi_status status)
{
    static const char *const texts[] = {
        [HASHI_OK] = "done",
        [HASHI_NO_MEMORY] = "out of memory",
        [HASHI_INVALID] = "invalid input",
        [HASHI_UNSUPPORTED_VARIANT] = "unsupported variant",
        [HASHI_TOO_LARGE] = "the board is too large",
        [HASHI_OUT_OF_BUDGET] = "the work budget ran out",
        [HASHI_NOT_FOUND] = "no such puzzle was found",
        [HASHI_OUT_OF_REACH] = "the size has no such rating",
        [HASHI_RUN_OUT] = "there are no more such puzzles",
    };
    return texts[status];
}
