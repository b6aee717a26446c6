/* The languages: each has a tag and a catalogue. */
#include <string.h>

#include "engine/words/catalogue.h"

static const struct {
    const char *tag;
    const char *const *catalogue;
} languages[HASHI_LANGUAGE_COUNT] = {
    [HASHI_ENGLISH] = {"en", hashi_catalogue_en},
    [HASHI_HAUSA] = {"ha", hashi_catalogue_ha},
    [HASHI_JAPANESE] = {"ja", hashi_catalogue_ja},
};

const char *hashi_language_tag(hashi_language language)
{
    return languages[language].tag;
}

const char *const *hashi_catalogue_of(hashi_language language)
{
    return languages[language].catalogue;
}

/* Not by tolower, whose result depends on the caller's locale. */
static bool has_first_part(const char *tag, const char *lowercase)
{
    for (; *lowercase; tag++, lowercase++)
        if (*tag != *lowercase && *tag != *lowercase - 'a' + 'A')
            return false;
    return strcspn(tag, "-_") == 0;
}

bool hashi_language_tagged(const char *tag, hashi_language *language)
{
    for (int each = 0; each < HASHI_LANGUAGE_COUNT; each++) {
        if (has_first_part(tag, languages[each].tag)) {
            *language = (hashi_language)each;
            return true;
        }
    }
    return false;
}
