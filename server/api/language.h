/* The language that a request asks for. */
#ifndef SERVER_API_LANGUAGE_H
#define SERVER_API_LANGUAGE_H

#include "engine/hashi.h"

/* The best that we have for an Accept-Language header, which may be NULL; English if none fits. */
hashi_language language_accepted(const char *header);

#endif
