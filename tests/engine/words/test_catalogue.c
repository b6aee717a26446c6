/* Each catalogue against the English one. tests/server/wire/ holds English against the code. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "engine/words/speech.h"
#include "tests/support/test.h"

static bool has_placeholder(const char *wording, const char *name, size_t length)
{
    for (const char *brace = wording; (brace = strchr(brace, '{')); brace++)
        if (strcspn(brace + 1, "|}") == length && strncmp(brace + 1, name, length) == 0)
            return true;
    return false;
}

static void assert_names_within(const char *wording, const char *other)
{
    for (const char *brace = wording; (brace = strchr(brace, '{')); brace++)
        ck_assert_msg(has_placeholder(other, brace + 1, strcspn(brace + 1, "|}")),
                      "the placeholders differ: \"%s\" and \"%s\"", wording, other);
}

static void assert_well_formed(const char *wording)
{
    bool in_placeholder = false, has_number = false;
    for (const char *c = wording; *c; c++) {
        if (strchr("{|#}", *c))
            ck_assert_msg(in_placeholder == (*c != '{'), "a stray %c in \"%s\"", *c, wording);
        if (*c == '#')
            ck_assert_msg(!has_number, "two numbers in a form of \"%s\"", wording);
        in_placeholder = *c == '{' || (in_placeholder && *c != '}');
        has_number = *c == '#' || (has_number && *c != '|' && *c != '}');
    }
    ck_assert_msg(!in_placeholder, "an open brace in \"%s\"", wording);
}

static void assert_composed_utf8(const char *wording)
{
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)wording);
    ck_assert_pstr_eq(composed, wording);
    free(composed);
}

TEST_EACH(every_message_is_there_with_the_same_placeholders, HASHI_LANGUAGE_COUNT)
{
    for (int message = 0; message < MESSAGE_COUNT; message++) {
        const char *wording = hashi_catalogue_of(_i)[message], *model = hashi_catalogue_en[message];
        ck_assert_msg(wording && model, "%s lacks message %d", hashi_language_tag(_i), message);
        ck_assert(*wording || message == SAY_SENTENCE_GAP);
        assert_well_formed(wording);
        assert_composed_utf8(wording);
        assert_names_within(wording, model);
        assert_names_within(model, wording);
    }
}

TEST(no_sentence_is_left_in_english)
{
    for (int language = HASHI_ENGLISH + 1; language < HASHI_LANGUAGE_COUNT; language++)
        for (int message = SAY_NOW; message < MESSAGE_COUNT; message++)
            ck_assert_str_ne(hashi_catalogue_of(language)[message], hashi_catalogue_en[message]);
}

static const struct {
    const char *wording;
    int number;
    const char *sentence;
} forms[] = {
    {"{n}", 0, "0"},
    {"{n}", 2147483647, "2147483647"},
    {"{n|a bridge|# bridges}.", 1, "A bridge."},
    {"{n|a bridge|# bridges}.", 12, "12 bridges."},
    {"{n|a bridge|# bridges}.", 0, "0 bridges."},
    {"{n|one|two|many}", 2, "Two"},
    {"{n|one|two|many}", 7, "Many"},
    {"way{n||s} ({n|#|all # of them})", 3, "Ways (all 3 of them)"},
    {"ɗaya", 1, "Ɗaya"},
    {"ƙasa", 1, "Ƙasa"},
    {"橋", 1, "橋"},
};

/* Speaks a wording of the test's own. The caller frees the text. */
static char *speak(const char *wording, const struct fact *facts)
{
    const char *catalogue[MESSAGE_COUNT] = {[SAY_SOLVED] = wording};
    struct speech speech = {.catalogue = catalogue};
    hashi_say(&speech, SAY_SOLVED, facts);
    return hashi_speech_end(&speech);
}

TEST_EACH(a_number_chooses_its_form, LENGTH(forms))
{
    char *sentence = speak(forms[_i].wording, FACTS(a_number("n", forms[_i].number)));
    ck_assert_pstr_eq(sentence, forms[_i].sentence);
    free(sentence);
}

TEST(a_placeholder_without_its_fact_fails_the_speech)
{
    ck_assert_ptr_null(speak("{need}", FACTS(a_number("n", 1), a_number("needs", 1))));
}
