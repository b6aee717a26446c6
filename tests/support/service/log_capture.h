/* Keeps what this process writes to standard error, to be read as the log. */
#ifndef TESTS_SUPPORT_SERVICE_LOG_CAPTURE_H
#define TESTS_SUPPORT_SERVICE_LOG_CAPTURE_H

#include <jansson.h>

void log_capture_begin(void);

/* An array of the entries, which the caller owns. Asserts that each line is JSON in plain ASCII. */
json_t *log_capture_end(void);

#endif
