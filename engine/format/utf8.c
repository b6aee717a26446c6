#include "engine/format/utf8.h"

enum { TRAILER_MARK = 0x80, TRAILER_BITS = 6, TRAILER_MASK = 0x3F, MAX_TRAILERS = 3 };

/* By the number of bytes that follow the first. */
static const struct {
    uint8_t mark, mask;
    uint32_t least;
} FORMS[] = {{0x00, 0x7F, 0}, {0xC0, 0x1F, 0x80}, {0xE0, 0x0F, 0x800}, {0xF0, 0x07, 0x10000}};

bool hashi_is_code_point(uint32_t value)
{
    return value < 0xD800 || (value > 0xDFFF && value <= 0x10FFFF);
}

int32_t hashi_utf8_take(const char **cursor, const char *end)
{
    uint8_t first = (uint8_t)(**cursor);
    ++*cursor;
    int trailers = 0;
    while (trailers <= MAX_TRAILERS && (first & ~FORMS[trailers].mask) != FORMS[trailers].mark)
        trailers++;
    if (trailers > MAX_TRAILERS || trailers > end - *cursor)
        return NOT_UTF8;
    uint32_t value = first & FORMS[trailers].mask;
    for (int i = 0; i < trailers; i++) {
        uint8_t trailer = (uint8_t)(*cursor)[i];
        if ((trailer & ~TRAILER_MASK) != TRAILER_MARK)
            return NOT_UTF8;
        value = value << TRAILER_BITS | (trailer & TRAILER_MASK);
    }
    if (value < FORMS[trailers].least || !hashi_is_code_point(value))
        return NOT_UTF8;
    *cursor += trailers;
    return (int32_t)value;
}

char *hashi_utf8_put(char *out, int32_t code_point)
{
    int trailers = 0;
    while (trailers < MAX_TRAILERS && (uint32_t)code_point >= FORMS[trailers + 1].least)
        trailers++;
    *out++ = (char)(FORMS[trailers].mark | code_point >> trailers * TRAILER_BITS);
    while (trailers-- > 0)
        *out++ = (char)(TRAILER_MARK | (code_point >> trailers * TRAILER_BITS & TRAILER_MASK));
    return out;
}
