/* Bytes to UTF-8.
 *
 * A byte-order mark names the encoding. Without one, zero bytes mean UTF-16, since no other text
 * has them; and what is not valid UTF-8 is Windows-1252, as Notepad and Excel write it.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "engine/error.h"
#include "engine/format/utf8.h"

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG, WINDOWS_1252 };

enum {
    MAX_GROWTH = 3, /* one byte of Windows-1252 may take three of UTF-8 */
    MAX_SIZE = INT_MAX / (MAX_GROWTH + 1),
    BYTE_ORDER_MARK = 0xFEFF,
    DOS_END_OF_FILE = 0x1A,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    LOW_SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
};

struct source {
    const char *next, *end;
    enum encoding encoding;
};

#define STARTS_WITH(source, literal) starts_with(source, literal, sizeof(literal) - 1)

static bool starts_with(struct source source, const char *prefix, size_t size)
{
    return (size_t)(source.end - source.next) >= size && memcmp(source.next, prefix, size) == 0;
}

/* Files that are often given in place of text; ERROR_NONE for any other. */
static enum error_code foreign_file(struct source source)
{
    if (STARTS_WITH(source, "PK\3\4") || STARTS_WITH(source, "\xD0\xCF\x11\xE0"))
        return ERROR_ARCHIVE;
    if (STARTS_WITH(source, "\x1F\x8B"))
        return ERROR_GZIP;
    if (STARTS_WITH(source, "\x89PNG") || STARTS_WITH(source, "\xFF\xD8\xFF") ||
        STARTS_WITH(source, "%PDF-") || STARTS_WITH(source, "<svg"))
        return ERROR_PICTURE;
    if (STARTS_WITH(source, "{\\rtf"))
        return ERROR_RICH_TEXT;
    if (STARTS_WITH(source, "\xFF\xFE\0\0") || STARTS_WITH(source, "\0\0\xFE\xFF"))
        return ERROR_UTF32;
    return ERROR_NONE;
}

/* The first line end shows the byte order. Without one, the order that gives more ASCII characters
 * wins. That is only a guess: an ideographic space in one order is the digit 0 in the other. */
static enum encoding guess_byte_order(struct source source)
{
    long little = 0;
    for (const char *unit = source.next; source.end - unit >= 2; unit += 2) {
        if (unit[0] != 0 && unit[1] != 0)
            continue;
        char other = (char)(unit[0] | unit[1]);
        if (other == '\n' || other == '\r')
            return unit[1] == 0 ? UTF16_LITTLE : UTF16_BIG;
        little += unit[1] == 0 ? 1 : -1;
    }
    return little >= 0 ? UTF16_LITTLE : UTF16_BIG;
}

static bool is_utf8(struct source source)
{
    while (source.next < source.end) {
        if ((uint8_t)*source.next < FIRST_NON_ASCII)
            source.next++;
        else if (hashi_utf8_take(&source.next, source.end) == NOT_UTF8)
            return false;
    }
    return true;
}

/* In UTF-16 each ASCII character has a zero byte, so two zero bytes mean UTF-16. A single one may
 * be damage in other text. It means UTF-16 only if the text is not valid UTF-8, as with two rows of
 * full-width digits and one line end. */
static bool is_utf16(struct source source)
{
    size_t size = source.end - source.next;
    const char *zero = memchr(source.next, 0, size);
    return zero && size % 2 == 0 &&
           (memchr(zero + 1, 0, source.end - zero - 1) || !is_utf8(source));
}

static enum encoding find_encoding(struct source source)
{
    if (STARTS_WITH(source, "\xEF\xBB\xBF"))
        return UTF8;
    if (STARTS_WITH(source, "\xFF\xFE"))
        return UTF16_LITTLE;
    if (STARTS_WITH(source, "\xFE\xFF"))
        return UTF16_BIG;
    if (is_utf16(source))
        return guess_byte_order(source);
    return is_utf8(source) ? UTF8 : WINDOWS_1252;
}

static int32_t take_utf16_unit(struct source *source)
{
    if (source->end - source->next < 2)
        return NOT_UTF8;
    uint8_t first = (uint8_t)*source->next++, second = (uint8_t)*source->next++;
    return source->encoding == UTF16_BIG ? first << CHAR_BIT | second : second << CHAR_BIT | first;
}

static int32_t take_utf16(struct source *source)
{
    int32_t high = take_utf16_unit(source);
    if (high == NOT_UTF8 || hashi_is_code_point(high))
        return high;
    int32_t low = take_utf16_unit(source);
    if (high >= LOW_SURROGATE || low < LOW_SURROGATE || hashi_is_code_point(low))
        return NOT_UTF8;
    return FIRST_PAIRED + (high - HIGH_SURROGATE) * LOW_SURROGATE_COUNT + (low - LOW_SURROGATE);
}

/* It differs from Latin-1 in the 32 bytes from 0x80, of which five have no meaning. */
static int32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t high[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    size_t index = (size_t)byte - FIRST_NON_ASCII;
    return index < sizeof high / sizeof *high ? high[index] : byte;
}

static int32_t take_character(struct source *source)
{
    if (source->encoding == UTF16_LITTLE || source->encoding == UTF16_BIG)
        return take_utf16(source);
    if (source->encoding == UTF8)
        return hashi_utf8_take(&source->next, source->end);
    return from_windows_1252((uint8_t)*source->next++);
}

/* Most of any file is printable ASCII, which is copied as it is. */
static char *copy_plain_run(struct source *source, char *out)
{
    const char *next = source->next, *end = source->end;
    if (source->encoding == UTF8 || source->encoding == WINDOWS_1252)
        while (next < end && *next >= ' ' && *next <= '~')
            *out++ = *next++;
    source->next = next;
    return out;
}

static hashi_status transcode(struct source source, char *out, hashi_error *error)
{
    int line = 1;
    for (int32_t previous = 0; source.next < source.end;) {
        int32_t character = take_character(&source);
        if (character == NOT_UTF8)
            return REFUSE(error, HASHI_INVALID, line, ERROR_BAD_ENCODING,
                          {source.encoding == UTF8 ? 8 : 16});
        if (character == 0)
            return REFUSE(error, HASHI_INVALID, line, ERROR_ZERO_BYTE);
        if (character == '\r' || (character == '\n' && previous != '\r')) {
            *out++ = '\n';
            line++;
        } else if (character != '\n' && character != BYTE_ORDER_MARK &&
                   !(character == DOS_END_OF_FILE && source.next == source.end)) {
            out = copy_plain_run(&source, hashi_utf8_put(out, character));
        }
        previous = character;
    }
    *out = '\0';
    return HASHI_OK;
}

hashi_status hashi_decode(const void *bytes, size_t size, char **text, hashi_error *error)
{
    *text = NULL;
    if (size > MAX_SIZE)
        return REFUSE(error, HASHI_TOO_LARGE, 0, ERROR_TEXT_TOO_LONG, {MAX_SIZE});
    const char *start = size > 0 ? bytes : "";
    struct source source = {start, start + size, UTF8};
    enum error_code foreign = foreign_file(source);
    if (foreign != ERROR_NONE)
        return REFUSE(error, HASHI_INVALID, 0, foreign);
    source.encoding = find_encoding(source);
    char *out = malloc((source.encoding == UTF8 ? size : MAX_GROWTH * size) + 1);
    if (!out)
        return REFUSE(error, HASHI_NO_MEMORY, 0, ERROR_NO_MEMORY);
    hashi_status status = transcode(source, out, error);
    if (status == HASHI_OK)
        *text = out;
    else
        free(out);
    return status;
}
