/* The part of jansson that wire_hint calls, for WebAssembly, where the library is not to be had.
 * With it the page's hints are put into JSON by the very code that does so for the service.
 *
 * A value is kept as its text, so it can be added to but never looked into. Running out of memory
 * aborts, which the page sees as an exception.
 */
#ifndef SERVER_WEB_WASM_JSON_H
#define SERVER_WEB_WASM_JSON_H

#include <jansson.h>

/* Frees the value, and gives its text, which the caller frees. */
char *json_take_text(json_t *json);

#endif
