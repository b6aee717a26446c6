/* The language that a request asks for. */
#ifndef SERVER_API_LANGUAGE_H
#define SERVER_API_LANGUAGE_H

#include "engine/hashi.h"
#include "server/http/message.h"

/* The best that we have for an Accept-Language header, which may be NULL; English if none fits. */
hashi_language language_accepted(const char *header);

/* That of ?lang= if we have it, else that of Accept-Language. */
hashi_language language_asked(const struct http_request *request);

/* Adds the headers which say that the reply is in this language, and depends on it. */
void language_announce(struct http_reply *reply, const char *tag);

#endif
