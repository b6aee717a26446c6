#include "db/base/utf8.h"

#include <utf8proc.h>

size_t utf8_span(const char *bytes)
{
    const utf8proc_uint8_t *start = (const utf8proc_uint8_t *)bytes, *at = start;
    while (*at) {
        utf8proc_int32_t point;
        utf8proc_ssize_t length = *at < 0x80 ? 1 : utf8proc_iterate(at, -1, &point);
        if (length < 0)
            break;
        at += length;
    }
    return at - start;
}

bool is_utf8(const char *bytes)
{
    return bytes[utf8_span(bytes)] == '\0';
}
