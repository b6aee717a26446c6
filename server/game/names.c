#include "server/game/names.h"

#include <sodium.h>
#include <stdio.h>
#include <utf8proc.h>

/* Room for the longest text while it is decomposed, and for spaces around it. */
enum { MAX_DECOMPOSED = 16 * MAX_CREDIT_LENGTH };

/* Two signs that are drawn as nothing. */
enum { BRAILLE_BLANK = 0x2800, NULL_NOTEHEAD = 0x1D159 };
enum { FIRST_EMOJI = 0x1F000, LAST_EMOJI = 0x1FAFF };

struct length_limit {
    int most;
    const char *too_long;
};

static const struct length_limit name_limit = {MAX_NAME_LENGTH,
                                               "is longer than the limit of 32 characters"};
static const struct length_limit credit_limit = {MAX_CREDIT_LENGTH,
                                                 "is longer than the limit of 100 characters"};
_Static_assert(MAX_NAME_LENGTH == 32 && MAX_CREDIT_LENGTH == 100, "the messages name the limits");

static bool is_space(utf8proc_int32_t point)
{
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS;
}

/* Embeddings, overrides and isolates count too: they would reorder the text around the name. */
static bool is_control(utf8proc_int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || (point >= 0x202A && point <= 0x202E) ||
           (point >= 0x2066 && point <= 0x2069);
}

/* Emoji are let through by their block, since the newest are unknown to the system's tables. */
static bool is_visible(utf8proc_int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    int category = property->category;
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    bool is_sign = category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_SO;
    bool is_blank = property->ignorable || point == BRAILLE_BLANK || point == NULL_NOTEHEAD;
    return ((is_letter || is_sign) && !is_blank) || (point >= FIRST_EMOJI && point <= LAST_EMOJI);
}

static const char *judge(const utf8proc_int32_t *points, utf8proc_ssize_t length,
                         struct length_limit limit)
{
    if (length == 0)
        return "is empty";
    if (length > limit.most)
        return limit.too_long;
    bool shows = false;
    for (int i = 0; i < length; i++) {
        if (is_control(points[i]))
            return "holds a control character";
        shows |= is_visible(points[i]);
    }
    return shows ? NULL : "has no visible character";
}

static const char *normalize(const char *text, struct length_limit limit, char *name)
{
    const utf8proc_option_t nfc = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t buffer[MAX_DECOMPOSED], *points = buffer;
    utf8proc_ssize_t length =
        utf8proc_decompose((const utf8proc_uint8_t *)text, 0, points, MAX_DECOMPOSED, nfc);
    if (length < 0)
        return "is not valid UTF-8";
    if (length > MAX_DECOMPOSED)
        return limit.too_long;
    length = utf8proc_normalize_utf32(points, length, nfc);
    for (; length > 0 && is_space(*points); length--)
        points++;
    while (length > 0 && is_space(points[length - 1]))
        length--;
    const char *flaw = judge(points, length, limit);
    if (flaw)
        return flaw;
    for (int i = 0; i < length; i++)
        name += utf8proc_encode_char(points[i], (utf8proc_uint8_t *)name);
    *name = '\0';
    return NULL;
}

const char *name_normalize(const char *text, char name[NAME_SIZE])
{
    return normalize(text, name_limit, name);
}

const char *credit_normalize(const char *text, char credit[CREDIT_SIZE])
{
    return normalize(text, credit_limit, credit);
}

void name_make_up(char name[NAME_SIZE])
{
    enum { CHOICES = 12, LEAST_NUMBER = 10, NUMBERS = 90 };
    static const char *const moods[CHOICES] = {"Bold",   "Bright", "Calm",   "Clever",
                                               "Gentle", "Keen",   "Lucky",  "Merry",
                                               "Nimble", "Quiet",  "Steady", "Swift"};
    static const char *const animals[CHOICES] = {"Crane",  "Dolphin", "Egret",  "Heron",
                                                 "Ibis",   "Manatee", "Otter",  "Pelican",
                                                 "Puffin", "Seal",    "Turtle", "Walrus"};
    snprintf(name, NAME_SIZE, "%s %s %u", moods[randombytes_uniform(CHOICES)],
             animals[randombytes_uniform(CHOICES)], LEAST_NUMBER + randombytes_uniform(NUMBERS));
}
