/* The languages in which players are spoken to. */
#ifndef SERVER_LOCALES_LOCALE_H
#define SERVER_LOCALES_LOCALE_H

#include <stdbool.h>

enum language { LANGUAGE_EN, LANGUAGE_HA, LANGUAGE_JA, LANGUAGE_COUNT };

const char *language_tag(enum language language); /* "en", "ha" or "ja"; static */

/* By a tag such as "ja" or "en-GB", in any case; false for a language that we lack. */
bool language_tagged(const char *tag, enum language *language);

/* The best that we have for an Accept-Language header, which may be NULL; English if none fits. */
enum language language_accepted(const char *header);

#endif
