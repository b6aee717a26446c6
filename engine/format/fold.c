#include "engine/format/fold.h"

#include <string.h>

#include "engine/format/span.h"
#include "engine/format/utf8.h"

enum { FULL_WIDTH_SHIFT = 0xFF01 - '!', PERCENT_ESCAPE_SIZE = sizeof "%3A" - 1 };

/* Each starts a run of the digits 1 to 9 in circles, which look like islands. */
static const int32_t CIRCLED_ONES[] = {0x2460, 0x2776, 0x2780, 0x278A};

static const char FENCE[] = "```";

/* No replacement is longer than the UTF-8 of what it replaces. The em dash is left out: editors
 * make it from two hyphens or from three, so its number of cells is not known. */
static const struct {
    int32_t first, last;
    const char *ascii;
} LOOK_ALIKES[] = {
    {0x0085, 0x0085, "\n"},  /* next line */
    {0x00A0, 0x00A0, " "},   /* no-break space */
    {0x00AD, 0x00AD, ""},    /* soft hyphen */
    {0x00B7, 0x00B7, "."},   /* middle dot */
    {0x00D7, 0x00D7, "x"},   /* multiplication sign */
    {0x2000, 0x200A, " "},   /* spaces of set widths */
    {0x200B, 0x200F, ""},    /* zero widths, and marks of direction */
    {0x2010, 0x2013, "-"},   /* hyphens, and the en dash */
    {0x2022, 0x2022, "."},   /* bullet */
    {0x2026, 0x2026, "..."}, /* ellipsis */
    {0x2028, 0x2029, "\n"},  /* line and paragraph separators */
    {0x202A, 0x202E, ""},    /* changes of direction */
    {0x202F, 0x202F, " "},   /* narrow no-break space */
    {0x2060, 0x206F, ""},    /* word joiner, and isolates of direction */
    {0x2212, 0x2212, "-"},   /* minus */
    {0x2219, 0x2219, "."},   /* bullet operator */
    {0x22C5, 0x22C5, "."},   /* dot operator */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0x3001, 0x3001, ","},   /* ideographic comma */
    {0x30FB, 0x30FB, "."},   /* katakana middle dot */
    {0x30FC, 0x30FC, "-"},   /* what the hyphen key gives in Japanese */
    {0xFF65, 0xFF65, "."},   /* half-width middle dot */
};

static bool is_safe_ascii(int32_t character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

static char *put_folded(char *out, int32_t character)
{
    if (character > FULL_WIDTH_SHIFT + ' ' && is_safe_ascii(character - FULL_WIDTH_SHIFT))
        return hashi_utf8_put(out, character - FULL_WIDTH_SHIFT);
    for (size_t i = 0; i < sizeof CIRCLED_ONES / sizeof *CIRCLED_ONES; i++)
        if (character >= CIRCLED_ONES[i] && character <= CIRCLED_ONES[i] + '9' - '1')
            return hashi_utf8_put(out, character - CIRCLED_ONES[i] + '1');
    for (size_t i = 0; i < sizeof LOOK_ALIKES / sizeof *LOOK_ALIKES; i++) {
        if (character >= LOOK_ALIKES[i].first && character <= LOOK_ALIKES[i].last) {
            for (const char *ascii = LOOK_ALIKES[i].ascii; *ascii; ascii++)
                *out++ = *ascii;
            return out;
        }
    }
    return hashi_utf8_put(out, character);
}

/* The punctuation that an escape such as %3A stands for, or else NUL. */
static char unescaped(const char *text)
{
    int high = hex_value(text[1]), low = high < 0 ? -1 : hex_value(text[2]);
    int character = high * 16 + low;
    return (char)(low >= 0 && is_safe_ascii(character) && strchr(":/#?=&+", character) ? character
                                                                                       : 0);
}

/* The length of the Markdown fence, such as ```json, that makes up a line; 0 if it is no fence. */
static size_t fence_length(const char *line)
{
    if (strncmp(line, FENCE, strlen(FENCE)) != 0)
        return 0;
    size_t length = strspn(line, "`");
    while (is_letter(line[length]) || line[length] == ' ')
        length++;
    return line[length] == '\n' || line[length] == '\0' ? length : 0;
}

/* Whether the text so far ends where a link starts to hold a pzprv3 file. */
static bool starts_linked_file(const char *text, const char *end)
{
    const size_t length = strlen("?pzprv3");
    return (size_t)(end - text) >= length && (memcmp(end - length, "?pzprv3", length) == 0 ||
                                              memcmp(end - length, "&pzprv3", length) == 0);
}

/* Such a link writes the file's spaces and line ends in several ways. NUL for anything else. */
static char take_linked_file_gap(const char **in)
{
    static const struct {
        const char *written;
        char meant;
    } gaps[] = {{"%20", ' '}, {"+", ' '}, {"_", ' '}, {"%0A", '/'}, {"%0a", '/'}};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        if (strncmp(*in, gaps[i].written, strlen(gaps[i].written)) == 0) {
            *in += strlen(gaps[i].written);
            return gaps[i].meant;
        }
    }
    return '\0';
}

void hashi_fold(char *text)
{
    const char *in = text, *end = text + strlen(text);
    char *out = text;
    for (bool in_linked_file = false; in < end;) {
        if (*in == '\n' || (out > text && out[-1] == '3'))
            in_linked_file = *in != '\n' && (in_linked_file || starts_linked_file(text, out));
        char gap = (char)(in_linked_file ? take_linked_file_gap(&in) : '\0');
        if (gap) {
            *out++ = gap;
        } else if ((uint8_t)*in >= FIRST_NON_ASCII) {
            out = put_folded(out, hashi_utf8_take(&in, end));
        } else if (*in == '%' && unescaped(in)) {
            *out++ = unescaped(in);
            in += PERCENT_ESCAPE_SIZE;
        } else if (*in == '`' && (out == text || out[-1] == '\n') && fence_length(in) > 0) {
            in += fence_length(in);
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
}
