/* The log: one JSON object a line on standard error, with "time", "level" and "event". */
#ifndef SERVER_OBSERVE_LOG_H
#define SERVER_OBSERVE_LOG_H

#include <jansson.h>

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

/* Takes over fields, an object or NULL. */
void log_event(enum log_level level, const char *event, json_t *fields);

/* An event whose one field is "detail". The detail may be any bytes. */
void log_detail(enum log_level level, const char *event, const char *detail);

#endif
